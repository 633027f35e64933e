import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

interface Manifest {
  name: string;
  version: string;
  type: string;
  engines: { node: string };
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A path inside the installed package, which may be read-only: `fixtures/ocean`, `dist/worker.js`. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

/** The script of the marking page, which only a whole installation has. */
export const markingPagePath = packagePath("dist", "review-page.browser.js");

/** The script that compares programs, likewise. */
export const comparingThreadPath = packagePath("dist", "similar-worker.js");

/** Whether a file of `dist/` is needed to grade. Types, the marking page and the comparing of programs are not. */
export function isNeededToGrade(path: string): boolean {
  return !/\.d\.ts$|^(review-(server|page)|similar-(worker|reader)|comparer-|pairs-text-)|^assets\/(review|similar)\//.test(
    path,
  );
}

/** The shipped copy of a file of harness/ that is not TypeScript: `run/java/host`. */
export function assetPath(...parts: string[]): string {
  return packagePath("dist", "assets", ...parts);
}

/** The fields of package.json that a copy of bigfish needs. */
export function packageManifest(): Manifest {
  const { name, version, type, engines } = JSON.parse(
    readFileSync(packagePath("package.json"), "utf8"),
  ) as Manifest;
  return { name, version, type, engines };
}

export function packageVersion(): string {
  return packageManifest().version;
}

/** Such as "20.19". */
export function oldestNode(): string {
  return packageManifest().engines.node.replace(">=", "");
}

function findRoot(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("This copy of bigfish has lost its package.json.");
  return findRoot(dirname(folder));
}
