import type { SourceFile } from "../../../files/source-file.js";
import type { RunSettings } from "../../language.js";
import { runToEnd } from "../../launcher/run-to-end.js";
import { buildTooHard, buildTooSlow } from "../../limit-names.js";
import type { PythonFile } from "../artifact.js";
import type { Interpreter } from "../find-python.js";
import { pythonLaunch } from "../python-launch.js";

/** What py/_bigfish/build/outline.py finds in one file. Of one with an `error`, nothing else is known. */
export interface Outline extends SourceFile, Pick<PythonFile, "spots" | "edits"> {
  error?: { message: string; line?: number; column?: number };
  /** Whether running it does more than define things. */
  starts: boolean;
  imports: Import[];
  unbound: string[];
  /** What it names outside itself: `open`, `os.remove`. */
  references: string[];
}

export interface Import {
  module: string;
  /** The number of dots ahead of a relative one. */
  level: number;
  /** What follows `from … import`. */
  names: string[];
  line: number;
  /** False inside a function, an `if` or a `try`, where it may never run, or may be allowed to fail. */
  isCertain: boolean;
  isUsed: boolean;
  /** Where Python finds its first name, if not among the student's files. */
  home: "built-in" | "library" | "stand-in" | "none";
}

const outlineMegabytes = 256;
const blank = { starts: true, imports: [], unbound: [], references: [], spots: [], edits: [] };

/** Has the real interpreter parse and compile each file, in the sandbox. */
export async function outlineAll(
  sources: readonly SourceFile[],
  python: Interpreter,
  settings: RunSettings,
): Promise<Outline[] | { problem: string }> {
  const ran = await runToEnd(
    {
      ...pythonLaunch("outline", python, settings),
      input: JSON.stringify(sources.map(({ path, text }) => ({ path, text }))),
      wallSeconds: settings.limits.buildSeconds,
      outputMegabytes: outlineMegabytes,
    },
    settings,
  );
  if (ran.limit === "wall-clock" || ran.limit === "cpu") return { problem: buildTooSlow(settings.limits) };
  if (ran.limit) return { problem: buildTooHard };
  if (ran.code !== 0)
    throw new Error(`${python.executable} failed in the sandbox (exit code ${ran.code}). ${ran.stderr}`);
  const found = JSON.parse(ran.stdout.toString()) as Partial<Outline>[];
  return sources.map((source, at) => ({ ...blank, ...found[at], ...source }));
}
