import { execa } from "execa";
import { scratch } from "../../testing/scratch.js";

export const privateSeed = "a-private-seed";

/** A course whose rules differ from the defaults: `growth` is worth 20, so the total is 110. */
export function sampleCourse(files: Record<string, string> = {}): string {
  const config = `# The seed is ${privateSeed}.\nseed: ${privateSeed}\npoints: { growth: 20 }\n`;
  return scratch({ "bigfish.yaml": config, ...files });
}

/** With the system's own unzip, which keeps the files' modes as a user's would. */
export async function unzip(zip: string, folder: string): Promise<void> {
  await execa("unzip", ["-q", zip, "-d", folder]);
}
