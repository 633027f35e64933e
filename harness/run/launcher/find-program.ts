import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** Where a program is on the PATH. Relative entries are passed over: they could name a student's folder. */
export function findProgram(
  name: string,
  folders = process.env.PATH?.split(delimiter) ?? [],
): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (
    folders
      // Windows allows quotes around an entry.
      .map((folder) => folder.replace(/^"(.*)"$/, "$1"))
      .filter((folder) => isAbsolute(folder))
      .map((folder) => join(folder, file))
      .find(isProgram)
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
