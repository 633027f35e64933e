import type { Defect, InteractiveProgram } from "../../../run/program.js";
import type { Options } from "../options.js";
import { playOf } from "../drive/session.js";
import type { Report } from "../referee.js";
import type { GameBreach } from "../referee/board-breach.js";
import { shortest } from "./verdicts.js";

/** Asks the sanitizers for the line of each crash or hang that will be shown, and for memory errors that did no harm. */
export async function withDefects(
  report: Report,
  program: InteractiveProgram,
  { memoryErrors }: Pick<Options, "memoryErrors">,
): Promise<Report> {
  const fatal = (["finishes", "illegal-moves"] as const)
    .flatMap((rule) => shortest(report.breaches, rule) ?? [])
    .filter(canBeTraced);
  const traced = new Map<GameBreach, Defect | undefined>();
  for (const breach of fatal) traced.set(breach, await program.inspect([playOf(breach.clock, breach.log)]));
  const breaches = report.breaches.map((breach) =>
    traced.has(breach) ? { ...breach, defect: traced.get(breach) } : breach,
  );

  const [sample] = report.samples;
  const isWanted =
    sample !== undefined && memoryErrors !== "ignore" && !fatal.some(({ rule }) => rule === "finishes");
  const defect = isWanted ? await program.inspect(report.samples) : undefined;
  if (sample === undefined || defect?.kind !== "memory") return { ...report, breaches };

  const told = `${defect.description}${defect.at ? `, at line ${defect.at.line} of ${defect.at.file}` : ""}`;
  if (memoryErrors === "note") {
    const note = `The program ${told}. That did no harm here and costs no points, but it could crash elsewhere.`;
    return { ...report, breaches, notes: [...report.notes, note] };
  }
  const breach = {
    rule: "finishes",
    fault: "has a memory error",
    message: `Yours ${told}.`,
    defect,
  } as const;
  return {
    ...report,
    breaches: [...breaches, { ...breach, clock: sample.clock, typedMoves: [], log: [], from: 0 }],
  };
}

/** Repeating a run into the other limits would cost as much again. */
function canBeTraced({ log }: GameBreach): boolean {
  const reply = log.at(-1)?.reply;
  return reply?.kind === "crashed" || (reply?.kind === "stopped" && reply.limit === "steps");
}
