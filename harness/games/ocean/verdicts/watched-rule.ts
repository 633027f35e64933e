import { count, grouped } from "../../../count.js";
import type { Breach } from "../../breach.js";
import type { Evidence } from "../../judgement.js";
import { isObservation } from "../drive/trial.js";
import { sizeOf } from "../drive/smaller.js";
import { exampleOf } from "../example.js";
import type { Ruling } from "../referee/referee.js";
import { meets, type Standard } from "../referee/standard.js";
import { isIdle, type Turn } from "../referee/turn.js";
import { dueIn, type WrongTurn } from "../referee/wrong-turn.js";
import type { SimulationRule } from "../rules.js";
import { picture, text } from "./pictures.js";
import { fishName, tellDeed, tellWrongTurn } from "./turn-words.js";

const mostFaultsNamed = 3;
/** How many turns a replay shows on each side of the wrong one. */
const replayReach = 20;

/** A rule that watched turns break, told by the clearest of them. Undefined if none does. */
export function tellWatched(
  rule: SimulationRule,
  ruling: Ruling,
  standard: Standard,
): Breach<SimulationRule> | undefined {
  const own = ruling.wrong.filter((wrong) => wrong.rule === rule);
  const faults = commonestFirst(own.map(({ fault }) => fault));
  const wrong = clearest(
    own.filter(({ fault }) => fault === faults[0]),
    ruling,
    standard,
  );
  if (wrong === undefined) return undefined;

  const named = faults.slice(0, mostFaultsNamed);
  const [turns, oceans] = [
    new Set(own.map(({ turn }) => turn)),
    new Set(own.map(({ turn }) => turn.recording)),
  ];
  const seen = wrong.turn.isPastEnd ? "It ended too soon" : `${count(turns.size, "turn")} broke this rule,`;
  const extent = `${named.map((fault) => `Your ${fault}.`).join(" ")} ${seen} on ${grouped(oceans.size)} of the ${count(ruling.played.size, "ocean")} watched.`;
  return {
    rule,
    message: tellWrongTurn(wrong),
    fault: named.toSorted().join("; "),
    evidence: [turnPictures(wrong), text(extent), turnByTurn(wrong, ruling)],
    example: exampleOf("turn", wrong.turn.recording.trial, rule),
  };
}

/** The ocean just before a wrong turn, and just after it: as it should be, and as it was. */
export function turnPictures(wrong: WrongTurn): Evidence & { kind: "grids" } {
  const { before, after, at } = wrong.turn;
  const due = dueIn(wrong).after;
  const actor = `${before.slice(0, at)}?${before.slice(at + 1)}`;
  return {
    kind: "grids",
    grids: [picture("before", before, actor), picture("should be", due, after), picture("yours", after, due)],
  };
}

/** The turns of one recording that changed something or were wrong, in order, each with its first breach. */
export function eventfulTurns(
  { played, wrong }: Ruling,
  recording: Turn["recording"],
): { turn: Turn; wrong?: WrongTurn }[] {
  const here = wrong.filter(({ turn }) => turn.recording === recording);
  const turns = new Set([...(played.get(recording) ?? []), ...here.map(({ turn }) => turn)]);
  return [...turns]
    .map((turn) => ({ turn, wrong: here.find((other) => other.turn === turn) }))
    .filter((one) => one.wrong !== undefined || !isIdle(one.turn));
}

export function tellRightTurn(turn: Turn): string {
  return `The ${fishName(turn, turn.at)} ${tellDeed(turn)}.`;
}

function turnByTurn(shown: WrongTurn, ruling: Ruling): Evidence {
  const { recording } = shown.turn;
  const all = eventfulTurns(ruling, recording);
  const place = all.findIndex(({ turn }) => turn === shown.turn);
  const from = Math.max(0, place - replayReach);
  const frames = all.slice(from, place + replayReach).map(({ turn, wrong: first }) => {
    const wrong = turn === shown.turn ? shown : first;
    const sweep = wrong?.turn.isPastEnd ? "" : `Sweep ${turn.sweep + 1}. `;
    if (wrong !== undefined)
      return { caption: sweep + tellWrongTurn(wrong), grids: turnPictures(wrong).grids };
    return {
      caption: sweep + tellRightTurn(turn),
      grids: [picture("before", turn.before), picture("yours", turn.after, turn.before)],
    };
  });
  const beginning = { caption: "BEGINNING", grids: [picture("yours", recording.trial.beginning)] };
  return {
    kind: "replay",
    caption: "Your program, turn by turn",
    frames: [beginning, ...frames],
    start: place - from + 1,
  };
}

/** Best is a small ocean with a wrong END, in which this is the first wrong turn and breaks nothing else. */
function clearest(
  candidates: readonly WrongTurn[],
  { wrong }: Ruling,
  standard: Standard,
): WrongTurn | undefined {
  const firstWrong = new Map<Turn["recording"], number>();
  const rulesBroken = new Map<Turn, Set<string>>();
  for (const { turn, rule } of wrong) {
    firstWrong.set(turn.recording, Math.min(turn.earlier.length, firstWrong.get(turn.recording) ?? Infinity));
    rulesBroken.set(turn, (rulesBroken.get(turn) ?? new Set<string>()).add(rule));
  }
  const murk = ({ turn }: WrongTurn): number => {
    const { trial } = turn.recording;
    const showsInEnd = isObservation(trial) && !meets(standard, trial);
    const isFirst = firstWrong.get(turn.recording) === turn.earlier.length;
    const isAlone = rulesBroken.get(turn)?.size === 1;
    return (
      sizeOf(trial.beginning) +
      turn.earlier.length * 5 +
      (isAlone ? 0 : 2000) +
      (showsInEnd ? 0 : 300) +
      (isFirst ? 0 : 300)
    );
  };
  const smallest = candidates.toSorted(
    (a, b) => sizeOf(a.turn.recording.trial.beginning) - sizeOf(b.turn.recording.trial.beginning),
  );
  return smallest
    .slice(0, 200)
    .map((one) => ({ one, murk: murk(one) }))
    .sort((a, b) => a.murk - b.murk)[0]?.one;
}

function commonestFirst(texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const one of texts) counts.set(one, (counts.get(one) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([one]) => one);
}
