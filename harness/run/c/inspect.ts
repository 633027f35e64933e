import { messageOf } from "../../input-error.js";
import type { SourceFile } from "../../files/source-file.js";
import type { RunSettings } from "../language.js";
import type { Defect, Play, SourceLine } from "../program.js";
import { findSource } from "./diagnostics.js";
import { Host } from "./host.js";
import { type BuildJob, runBuild } from "./run-build.js";

/**
 * Leaks are left alone: a game that ends without freeing its board does no harm. On macOS a report would by default
 * end in an abort, and start the crash reporter.
 */
const env = {
  ASAN_OPTIONS:
    "detect_leaks=0:handle_abort=1:abort_on_error=0:hard_rss_limit_mb=1024:max_allocation_size_mb=256",
};

/** Far above a move's needs, and soon reached in a sanitized hang. */
const steps = 5_000_000;

/** By what the sanitizers call it. The first match counts. */
const defects: [RegExp, Defect["kind"], string][] = [
  [/^bigfish: hang/, "hang", "was still running here"],
  [/use-after-free/, "memory", "uses memory after freeing it"],
  [/double-free|attempting free/, "memory", "frees memory twice, or memory that malloc did not give"],
  [/stack-use-after/, "memory", "uses a variable that no longer exists"],
  [/buffer-(over|under)flow|out of bounds|insufficient space/, "memory", "reads or writes outside an array"],
  [/null pointer/, "memory", "follows a NULL pointer"],
  [/stack-overflow/, "crash", "calls functions too deeply"],
  [/division by zero|FPE/, "crash", "divides by zero"],
  [/SEGV|misaligned address/, "crash", "follows a pointer that leads nowhere"],
  [/ABRT/, "crash", "aborts"],
];

/** Gives the reason if it cannot, as where the sanitizers are not installed. */
export async function openSanitized(job: BuildJob, settings: RunSettings): Promise<Host | string> {
  try {
    const { executable, messages } = await runBuild(job, settings, "-O0 -fsanitize=address,undefined");
    if (executable) return await Host.open(executable, settings, env);
    return `The build with the sanitizers failed: ${firstLine(messages) || "it ran out of time or memory"}`;
  } catch (error) {
    return `The build with the sanitizers did not run: ${firstLine(messageOf(error))}`;
  }
}

export async function findDefect(
  host: Host,
  plays: readonly Play[],
  sources: readonly SourceFile[],
): Promise<Defect | undefined> {
  for (const play of plays) {
    const replies = await host.start(play, { steps });
    const defect = readReport(replies.map(({ stdout }) => stdout).join("\n"), sources);
    if (defect) return defect;
  }
  return undefined;
}

function firstLine(text: string): string {
  return text.trim().split("\n")[0]?.slice(0, 300) ?? "";
}

function readReport(printed: string, sources: readonly SourceFile[]): Defect | undefined {
  const lines = printed.split("\n").map((line) => line.slice(-1000));
  for (const [at, line] of lines.entries()) {
    if (!/^bigfish: hang|ERROR: AddressSanitizer|: runtime error: /.test(line)) continue;
    const [, kind, description] = defects.find(([name]) => name.test(line)) ?? [];
    if (kind && description) return { kind, description, at: firstPlace(lines.slice(at, at + 40), sources) };
  }
  return undefined;
}

/** The innermost frame that is the student's. */
function firstPlace(lines: readonly string[], sources: readonly SourceFile[]): SourceLine | undefined {
  for (const text of lines) {
    const [, path, line] = /^(?:\s*#\d+ \S+ in \S+ )?(.+?\.[ch]):(\d+)/i.exec(text) ?? [];
    const file = path && findSource(path, sources);
    if (file) return { file, line: Number(line) };
  }
  return undefined;
}
