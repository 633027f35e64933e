import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { cachePath } from "../../files/cache-path.js";
import { assetPath } from "../../files/package-paths.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { messageOf } from "../../input-error.js";
import { defaultLimits } from "../../limits.js";
import type { RunSettings } from "../language.js";
import type { Budget, Reply } from "../program.js";
import { Host } from "./host.js";
import { runBuild } from "./run-build.js";
import { elsewhere, toolchainKey } from "./toolchain.js";

/** What the referee relies on, the line that shows it to `self-test.c`, and how the reply must start. */
type Trial = [ability: string, line: string | null, reply: string, budget?: Budget];

const brief: Budget = { steps: 100_000 };

const trials: Trial[] = [
  ["pass on a line", "one flush two", "waiting: onetwo"],
  ["end its input", null, "exited 3: "],
  ["set its clock", "sleep", "waiting: 4600"],
  ["leave it its own names", "names", "waiting: 1"],
  ["give it a folder", "file", "waiting: 0 400"],
  ["empty that folder", "file", "waiting: 0 400"],
  ["keep what it printed before a crash", "crash", "crashed: so far"],
  ["see its stack overflow", "recurse", "crashed: "],
  ["count its steps", "loop", "stopped steps: ", brief],
  ["limit its CPU time", "compute", "stopped cpu: ", brief],
  ["limit its output", "flood", "stopped output: flood"],
  ["limit its memory", "fill", "stopped memory: "],
];

/** Not the course's, which could fail a sound toolchain. */
const limits = { ...defaultLimits, heapMegabytes: 32 };

/** Throws unless a program of our own builds and plays as it should with `shim`. Only a pass is remembered. */
export async function selfTest(shim: Uint8Array, settings: RunSettings): Promise<void> {
  const read = (path: string): string => readFileSync(assetPath("run", "c", path), "utf8");
  const text = read("self-test.c");
  const basis = [await toolchainKey(), trials, text, read("scripts/build.sh"), read("scripts/cc.sh")];
  const key = createHash("sha256").update(shim).update(JSON.stringify(basis)).digest("hex");
  const passed = cachePath("c", `passed-${key.slice(0, 16)}`);
  if (existsSync(passed)) return;

  const problem = await findProblem(text, shim, { ...settings, limits }).catch(messageOf);
  if (problem !== undefined) {
    throw new Error(
      `C programs cannot be refereed on this computer, through no fault of yours. ${elsewhere}\n` +
        `bigfish tried a program of its own first. ${problem}`,
    );
  }
  // A cache that cannot be written only costs time.
  await writeAtomically(passed, "").catch(() => undefined);
}

async function findProblem(
  text: string,
  shim: Uint8Array,
  settings: RunSettings,
): Promise<string | undefined> {
  const path = "self-test.c";
  const job = { sources: [{ path, text }], recipe: { files: [path] }, shim };
  const { executable, messages } = await runBuild(job, settings);
  if (executable === undefined) return `It did not build: ${messages.trim().slice(0, 1000)}`;

  const host = await Host.open(executable, settings);
  const play = async (line: string | null, budget?: Budget, clock = 1000): Promise<string> =>
    (await host.start({ clock, lines: [line] }, budget)).map(summary).join(" | ");
  try {
    for (const [ability, line, reply, budget] of trials) {
      const seen = await play(line, budget);
      if (!seen.startsWith(`waiting: 1000?  | ${reply}`))
        return `It could not ${ability}, and saw ${JSON.stringify(seen.slice(0, 200))}.`;
    }
    const draws = async (clock: number): Promise<string[]> =>
      (await play("draw", {}, clock)).split(" ").slice(-2);
    const [first, other, again] = [await draws(7), await draws(8), await draws(7)];
    const follows = first.every((drawn, at) => drawn === again[at] && drawn !== other[at]);
    return follows ? undefined : "It could not make its random numbers follow its clock.";
  } finally {
    await host.close();
  }
}

function summary(reply: Reply): string {
  const detail =
    reply.kind === "exited" ? ` ${reply.code}` : reply.kind === "stopped" ? ` ${reply.limit}` : "";
  return `${reply.kind}${detail}: ${reply.stdout}`;
}
