import { count } from "../../../count.js";
import type { Evidence } from "../../judgement.js";
import type { Trial } from "../drive/trial.js";
import type { Visit } from "../drive/watching/visits.js";
import type { Recording } from "../drive/watching/watcher.js";
import type { Ruling } from "../referee/referee.js";
import { dueIn } from "../referee/wrong-turn.js";
import { picture, text } from "./pictures.js";
import { tellWrongTurn } from "./turn-words.js";
import { eventfulTurns, tellRightTurn, turnPictures } from "./watched-rule.js";

/** One run, refereed along with all the others that show the program's habits. */
export interface Seen {
  ruling: Ruling;
  recording: Recording;
}

/** Reports shorten a long excerpt, so a long output goes in several. */
const linesAtOnce = 40;

/**
 * The program's turns beside the reference's, up to the first that differs, each with what was printed during it.
 * `verdict` is what would be shown without a trace.
 */
export function traceOf(
  { outcome }: Trial,
  seen: Seen | undefined,
  verdict: readonly Evidence[],
): Evidence[] {
  const streams = { stdout: Buffer.from(outcome.stdout), stderr: Buffer.from(outcome.stderr) };
  const shown = { stdout: 0, stderr: 0 };
  const printedUpTo = (visit: Visit | undefined, when: string): Evidence[] =>
    (["stdout", "stderr"] as const).flatMap((name) => {
      const end = Math.max(shown[name], visit?.printed[name] ?? streams[name].length);
      const part = streams[name].toString("utf8", shown[name], end);
      shown[name] = end;
      return excerpts(`Printed${name === "stderr" ? " as an error" : ""}${when}`, part);
    });
  if (seen === undefined)
    return [text("This run could not be followed turn by turn."), ...printedUpTo(undefined, ""), ...verdict];

  const { visits } = seen.recording;
  const evidence = printedUpTo(visits[0], " before the first turn");
  const turns = eventfulTurns(seen.ruling, seen.recording);
  for (const { turn, wrong } of turns) {
    const [visit, next] = turn.visit === undefined ? [] : visits.slice(turn.visit);
    const heading = wrong?.turn.isPastEnd ? "" : `Sweep ${turn.sweep + 1}. `;
    if (visit !== undefined) evidence.push(...printedUpTo(visit, " between turns"));
    if (wrong !== undefined)
      evidence.push(text(`${heading}This differs: ${tellWrongTurn(wrong)}`), turnPictures(wrong));
    else {
      const grids = [
        picture("reference", dueIn({ turn }).after, turn.before),
        picture("yours", turn.after, turn.before),
      ];
      evidence.push(text(heading + tellRightTurn(turn)), { kind: "grids", grids });
    }
    if (next !== undefined) evidence.push(...printedUpTo(next, " in this turn"));
    if (wrong !== undefined) return [...evidence, ...printedUpTo(undefined, " after that")];
  }
  return [
    ...evidence,
    ...printedUpTo(undefined, " after that"),
    text(`No turn differs, in ${count(turns.length, "move")}.`),
    ...verdict,
  ];
}

function excerpts(caption: string, printed: string): Evidence[] {
  const lines = printed.trim() === "" ? [] : printed.replace(/\n$/, "").split("\n");
  return Array.from({ length: Math.ceil(lines.length / linesAtOnce) }, (_, part) => ({
    kind: "excerpt",
    caption: part === 0 ? caption : `${caption}, continued`,
    text: lines.slice(part * linesAtOnce, (part + 1) * linesAtOnce).join("\n"),
  }));
}
