import { execaSync } from "execa";
import { lstatSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const javac = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "javac") : "javac";
const isPosix = process.platform !== "win32";

const probes = {
  linux: () => process.platform === "linux",
  // Git for Windows brings an `sh`, and MinGW a `cc`, but neither makes a POSIX system.
  sh: () => isPosix,
  signals: () => isPosix,
  "POSIX file names": () => isPosix,
  symlinks: canLink,
  java: () => runs(javac, "-version"),
  python: () => runs(process.env.BIGFISH_PYTHON || (isPosix ? "python3" : "python"), "--version"),
  cc: () => isPosix && runs("cc", "--version"),
  "clang with libbsd": () => runs("clang", "-fsyntax-only", "-include", "bsd/stdio.h", "-xc", "/dev/null"),
  lld: () => runs("ld.lld", "--version"),
  make: () => runs("make", "--version"),
  git: () => runs("git", "--version"),
  unzip: () => runs("unzip", "-v"),
  bubblewrap: () => runs("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"),
  chromium: () => runs("chromium", "--version"),
};

type Tool = keyof typeof probes;

const absent = new Map<Tool, boolean>();

/** For `describe.skipIf(lacks("java"))`. It says which tool, or which feature of a system, is missing. */
export function lacks(...tools: Tool[]): boolean {
  return tools.filter(isAbsent).length > 0;
}

function isAbsent(tool: Tool): boolean {
  if (!absent.has(tool)) {
    absent.set(tool, !probes[tool]());
    if (absent.get(tool)) console.warn(`Skipping the tests that need ${tool}: not available here.`);
  }
  return absent.get(tool) === true;
}

function runs(file: string, ...args: string[]): boolean {
  return !execaSync(file, args, { reject: false }).failed;
}

/** Windows lets few users make links, and Wine only claims to. */
function canLink(): boolean {
  const folder = mkdtempSync(join(tmpdir(), "bigfish-test-"));
  try {
    symlinkSync("target", join(folder, "link"));
    return lstatSync(join(folder, "link")).isSymbolicLink();
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
