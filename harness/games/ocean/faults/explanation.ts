import { type Layout, water } from "../../../../reference/ocean/layout.js";
import type { Ocean } from "../../../../reference/ocean/ocean.js";
import { type Reading, turnReadings } from "../../../../reference/ocean/reading.js";
import { handoutRules, type Rules, type World } from "../../../../reference/ocean/rules.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import { perTerm } from "../per-term.js";
import { remembered } from "../remembered.js";
import type { Fault } from "./catalogue/fault.js";

/** A claim about what a program does: a term's rules in one reading of a turn, with these faults. */
export interface Explanation {
  term: TermRules;
  turn: Reading["turn"];
  faults: readonly Fault[];
}

export interface Run {
  beginning: Layout;
  end: Layout;
}

/** The ENDs are kept, since most oceans come again and again, for one program and for a class. */
interface Correct {
  rules: Rules;
  endOf(beginning: Layout): Layout;
}

const correct = perTerm((term) => {
  const under = (reading: Reading): Correct => {
    const rules = handoutRules(reading, term);
    return { rules, endOf: remembered((beginning) => simulate(beginning, rules).ocean.layout()) };
  };
  const byStop = (turn: Reading["turn"]): Record<Reading["stop"], Correct> => ({
    settle: under({ turn, stop: "settle" }),
    "all-large": under({ turn, stop: "all-large" }),
  });
  return { rescan: byStop("rescan"), once: byStop("once") };
});

/** A correct program. Anything that has a term, and perhaps a reading of a turn, can stand for one. */
export function faultless({
  term,
  turn = "rescan",
}: {
  term: TermRules;
  turn?: Reading["turn"];
}): Explanation {
  return { term, turn, faults: [] };
}

/** A correct program in each reading of a turn. */
export function everyFaultless(term: TermRules): Explanation[] {
  return turnReadings.map((turn) => faultless({ term, turn }));
}

/** Fresh for one simulation. A faulty simulation that would never end is cut off. */
export function rulesOf({ term, turn, faults }: Explanation, stop: Reading["stop"] = "settle"): Rules {
  let { rules } = correct(term)[turn][stop];
  if (faults.length === 0) return rules;
  for (const fault of faults) rules = { ...rules, ...fault.change(rules) };
  const { isOver } = rules;
  rules.isOver = (world, lastSweep) => isEndless(world) || isOver(world, lastSweep);
  return rules;
}

export function predict(
  explanation: Explanation,
  beginning: Layout,
  stop: Reading["stop"] = "settle",
): Layout {
  const { term, turn, faults } = explanation;
  if (faults.length === 0) return correct(term)[turn][stop].endOf(beginning);
  return simulate(beginning, rulesOf(explanation, stop)).ocean.layout();
}

/**
 * Whether a program that does as explained can print this END. Once only L fish remain it may stop at any
 * moment, which covers every reading of when to stop.
 */
export function reproduces(explanation: Explanation, { beginning, end }: Run): boolean {
  if (explanation.faults.length === 0) {
    if (end === predict(explanation, beginning)) return true;
    if (/[MS]/.test(end)) return false;
  }
  let passedThrough = beginning === end;
  const world = simulate(beginning, rulesOf(explanation), (turn, { ocean }) => {
    passedThrough ||= turn.action !== "stay" && shows(ocean, end);
  });
  if (shows(world.ocean, end)) return true;
  return passedThrough && (!/[MS]/.test(end) || isEndless(world) || endsAnyTime(explanation));
}

export function endsAnyTime({ faults }: Explanation): boolean {
  return faults.some((fault) => fault.endsAnyTime);
}

export function withFault({ term, turn, faults }: Explanation, fault: Fault): Explanation {
  return { term, turn, faults: [...faults, fault] };
}

export function without({ term, turn, faults }: Explanation, drop: (fault: Fault) => boolean): Explanation {
  return { term, turn, faults: faults.filter((fault) => !drop(fault)) };
}

/** Whether a program that does as `actual` says would print an END on which `claimed` is seen to be wrong. */
export function tellsApart(
  beginning: Layout,
  actual: Explanation,
  claimed: Explanation,
  stop?: Reading["stop"],
): boolean {
  return !reproduces(claimed, { beginning, end: predict(actual, beginning, stop) });
}

function isEndless({ sweep, ocean }: World): boolean {
  return sweep > 2 * ocean.cells.length + 8;
}

function shows({ cells }: Ocean, layout: Layout): boolean {
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if ((cells[cell]?.size ?? water) !== layout[cell]) return false;
  }
  return true;
}
