import { posix } from "node:path";
import type { Feedback } from "../../grade/results.js";

/** One student's report in a platform's form. It is pure: the caller prints, writes and exits. */
export type Format = (feedback: Feedback, context: FormatContext) => Formatted;

export interface FormatContext {
  /** The environment, where a platform tells what is being graded. */
  env: Record<string, string | undefined>;
  now: Date;
  /** The folder that the sources' paths start from, relative to the working directory. By default, `.`. */
  folder?: string;
}

export interface Formatted {
  stdout: string;
  /** Markdown to append to the file that `GITHUB_STEP_SUMMARY` names. */
  summary?: string;
  /** A second file that the platform reads from the working directory. */
  file?: { name: string; text: string };
  /** Whether to exit 0 whatever the marks. It is never so for a submission that was not graded. */
  exitsZero: boolean;
}

/** A source file's path from the working directory, which in CI is the top of the repository. */
export function repositoryPath(file: string, folder = "."): string {
  return posix.join(folder.replaceAll("\\", "/"), file);
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
