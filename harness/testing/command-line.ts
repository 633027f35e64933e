import { execa, type Options, type ResultPromise } from "execa";
import { packagePath } from "../files/package-paths.js";

type Given = Pick<Options, "cwd" | "env" | "input" | "detached">;

/** Runs the real command. It never throws: tests assert on `exitCode`. */
export function bigfish(args: string[], options: Given = {}): ResultPromise<{ reject: false }> {
  return execa(process.execPath, [packagePath("dist", "bigfish.js"), ...args], { ...options, reject: false });
}
