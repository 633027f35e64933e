import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratch } from "../../../testing/scratch.js";

/** An environment with no JDK and every other program. As on a Mac, its javac is only a stub. */
export function withNoJdk(): { JAVA_HOME: string; PATH: string } {
  const stubs = scratch({ javac: "#!/bin/sh\nexit 1\n" });
  chmodSync(join(stubs, "javac"), 0o755);
  return { JAVA_HOME: scratch(), PATH: `${stubs}${delimiter}${process.env.PATH}` };
}
