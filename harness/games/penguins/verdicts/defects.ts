import type { InteractiveProgram, Play } from "../../../run/program.js";
import type { Options } from "../options.js";
import { breachOf } from "../referee/board-breach.js";
import { breachAtStart, type GameBreach, playOf } from "../referee/played-game.js";
import { type Observed, plainest } from "./observed.js";

/**
 * Asks the sanitizers for the line of each crash or hang that will be shown, and for memory errors that did no harm
 * in `samples`. Adds what they find to `observed`, and gives the notes.
 */
export async function addDefects(
  observed: Observed,
  program: InteractiveProgram,
  samples: readonly Play[],
  memoryErrors: Options["memoryErrors"],
): Promise<string[]> {
  const { breaches, coverage } = observed;
  const fatal = (["finishes", "illegal-moves"] as const)
    .flatMap((rule) => plainest(breaches, rule) ?? [])
    .filter(canBeTraced);
  for (const breach of fatal) {
    const { defect, problem } = await program.inspect([playOf(breach)]);
    if (problem) return [`The line of the crash or hang could not be looked for. ${problem}`];
    breach.defect = defect;
  }

  const [sample] = samples;
  if (!sample || memoryErrors === "ignore" || fatal.some(({ rule }) => rule === "finishes")) return [];
  const { defect, problem } = await program.inspect(samples);
  if (problem) {
    const message = `Memory errors could not be looked for. ${problem}`;
    if (memoryErrors === "fail") coverage.finishes = { cause: "harness", message };
    return [message];
  }
  if (defect?.kind !== "memory") return [];

  const does = `${defect.description}${defect.at ? `, at line ${defect.at.line} of ${defect.at.file}` : ""}`;
  if (memoryErrors === "note")
    return [`The program ${does}. That did no harm here and costs no points, but it could crash elsewhere.`];
  const breach = breachOf("finishes", "has a memory error", does);
  breaches.push({ ...breachAtStart({ clock: sample.clock, log: [] }, breach), defect });
  return [];
}

/** Repeating a run into the other limits would cost as much again. */
function canBeTraced({ log }: GameBreach): boolean {
  const reply = log.at(-1)?.reply;
  return reply?.kind === "crashed" || (reply?.kind === "stopped" && reply.limit === "steps");
}
