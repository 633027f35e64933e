import { execaSync } from "execa";
import { join } from "node:path";

const javac = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "javac") : "javac";

const probes = {
  java: [javac, "-version"],
  python: [process.env.BIGFISH_PYTHON || "python3", "--version"],
  cc: ["cc", "--version"],
  make: ["make", "--version"],
  git: ["git", "--version"],
  unzip: ["unzip", "-v"],
  bubblewrap: ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"],
  chromium: ["chromium", "--version"],
} as const;

type Tool = keyof typeof probes;

const absent = new Map<Tool, boolean>();

/** For `describe.skipIf(lacks("java"))`. It says which tool is missing. */
export function lacks(...tools: Tool[]): boolean {
  return tools.filter(isAbsent).length > 0;
}

function isAbsent(tool: Tool): boolean {
  if (!absent.has(tool)) {
    const [file, ...args] = probes[tool];
    absent.set(tool, execaSync(file, args, { reject: false }).failed);
    if (absent.get(tool)) console.warn(`Skipping the tests that need ${tool}, which does not work here.`);
  }
  return absent.get(tool) === true;
}
