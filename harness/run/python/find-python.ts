import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { isFolder } from "../../files/is-folder.js";
import { assetPath } from "../../files/package-paths.js";
import type { Toolchain } from "../language.js";
import { findProgram } from "../launcher/find-program.js";
import { runTool } from "../launcher/run-tool.js";

/** The real interpreter, behind any shim, launcher or virtual environment. */
export interface Interpreter {
  found: true;
  /** "Python 3.11.7" */
  version: string;
  /** 11 */
  minor: number;
  executable: string;
  prefix: string;
  /** The folder of its standard library. */
  library: string;
}

type Missing = Toolchain & { found: false };

const oldestMinor = 9;
/** Names such as `python3.12` are tried from here down, where plain `python3` is missing or too old. */
const newestMinor = 20;
const install =
  `Install Python 3.${oldestMinor} or later (sudo apt install python3, brew install python, or ` +
  "https://www.python.org/downloads), and put it on the PATH or name it in BIGFISH_PYTHON.";

const known = new Map<string, Promise<Interpreter | Missing>>();

/** The Python that `BIGFISH_PYTHON` names, or else the first on the PATH that is new enough. */
export async function findPython(): Promise<Interpreter | Missing> {
  const key = `${process.env.BIGFISH_PYTHON}\0${process.env.PATH}`;
  const search = known.get(key) ?? searchForPython(process.env.BIGFISH_PYTHON);
  known.set(key, search);
  const python = await search;
  // A Python that failed to answer once may answer the next student.
  if (!python.found) known.delete(key);
  return python;
}

export async function requirePython(): Promise<Interpreter> {
  const python = await findPython();
  if (!python.found) throw new Error(`${python.problem} ${python.advice}`);
  return python;
}

async function searchForPython(named?: string): Promise<Interpreter | Missing> {
  let tooOld: Interpreter | undefined;
  for (const command of named ? [findProgram(named) ?? resolve(named)] : candidates()) {
    const python = await describe(command);
    if (python !== undefined && python.minor >= oldestMinor) return python;
    tooOld ??= python;
  }
  const absent = named
    ? `BIGFISH_PYTHON is ${named}, which does not start a working Python.`
    : "Python is not installed.";
  const problem = tooOld ? `${tooOld.executable} is ${tooOld.version}, which is too old.` : absent;
  return { found: false, problem, advice: install };
}

function* candidates(): Generator<string> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const numbered = Array.from({ length: newestMinor - oldestMinor + 1 }, (_, at) => newestMinor - at);
  const names = ["python3", "python", ...numbered.map((minor) => `python3.${minor}`)];
  for (const name of process.platform === "win32" ? ["python", "py", "python3"] : names) {
    for (const folder of folders) {
      const command = findProgram(name, [folder]);
      if (command !== undefined) yield command;
    }
  }
  // The Microsoft Store's Python is an alias, which can be started but not always looked at.
  const aliases = folders.filter((folder) => isAbsolute(folder) && /\\WindowsApps\\?$/i.test(folder));
  yield* aliases.map((folder) => join(folder, "python.exe"));
}

/** Gives nothing for a pyenv shim with no version behind it, or for the stub that only offers the Microsoft Store. */
async function describe(command: string): Promise<Interpreter | undefined> {
  const args = ["-E", "-S", "-B", assetPath("run", "python", "py", "describe.py")];
  // A shim obeys a .python-version in its working folder, which may be a student's.
  const { ok, output } = await runTool(command, args, { inheritEnv: true, cwd: homeOrRoot() });
  const [, version, major, minor, executable, prefix, library] =
    /^(Python (\d+)\.(\d+)\.\d+)\r?\n(.+)\r?\n(.+)\r?\n(.+)/m.exec(output) ?? [];
  if (!ok || !version || !executable || !prefix || !library) return undefined;
  return { found: true, version, minor: major === "2" ? 0 : Number(minor), executable, prefix, library };
}

function homeOrRoot(): string {
  return isFolder(homedir()) ? homedir() : resolve("/");
}
