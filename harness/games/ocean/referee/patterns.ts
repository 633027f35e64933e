/** When a fish passes up an opening, the rule at fault shows in which openings it never takes. */
import { sideOf } from "../../../../reference/ocean/layout.js";
import { BOTTOM } from "../../../../reference/ocean/ocean.js";
import { wayName } from "../../../../reference/ocean/print.js";
import { edgeName } from "../faults/catalogue/grid.js";
import type { SimulationRule } from "../rules.js";
import { beside, openWays, sideTowards } from "./geometry.js";
import type { Opening } from "./openings.js";
import { isSecondTurn, type Turn } from "./turn.js";

/** A kind of opening. It is the program's fault if it takes none of that kind. `fault` follows "Your". */
export interface Pattern {
  rule: SimulationRule;
  /** True if it says when a fish gets no turn at all. */
  isOfSweep?: boolean;
  fault: string;
}

const frozen = "simulation runs down too soon, because a fish that has moved never gets another turn";

/** The patterns of each situation, which are the same for every program. */
const known = new Map<string, Pattern[]>();
/** By side, then by cell. */
const places: string[][][] = [];

/** The kinds that an opening is of. Where two explain as much, the earlier one is named. */
export function patternsOf(opening: Opening): Pattern[] {
  const { term, before, at } = opening.turn;
  const [way, other] = openWays(term, before, at);
  const key = `${situationOf(opening)} ${term.swimOrder[0].name} ${way?.name} ${other?.name}`;
  const own = known.get(key) ?? (opening.prey === undefined ? ofSwim(opening) : ofMeal(opening));
  known.set(key, own);
  const ofScan = ofSweep(opening.turn).map((fault): Pattern => ({
    rule: fault === frozen ? "stop" : "scan-order",
    fault,
    isOfSweep: true,
  }));
  return opening.turn.isSkipped ? ofScan : [...own, ...ofHistory(opening), ...ofScan];
}

/** All that sets one opening apart from another, but for what came before it. */
export function situationOf({ turn, side, prey }: Opening): string {
  return `${turn.size} ${side.name} ${prey} ${placesOf(turn).join()}`;
}

export function neverSwim({ size }: Turn): string[] {
  return ["fish never swim", `${size} fish never swim`];
}

function ofMeal({ turn, side, prey }: Opening): Pattern[] {
  const { term, size, before, at } = turn;
  const everyone = ["fish", `${size} fish`];
  const edges = placesOf(turn);
  const as = (rule: SimulationRule, faults: string[]): Pattern[] => faults.map((fault) => ({ rule, fault }));
  return [
    ...as("food-chain", [
      ...everyone.map((who) => `${who} never eat`),
      `${size} fish do not eat ${prey} fish`,
      `fish do not eat ${prey} fish`,
    ]),
    ...as("adjacency", [
      ...["", ...edges].flatMap((place) =>
        everyone.map((who) => `${who}${place} never see prey on the ${side.name}`),
      ),
      ...edges.flatMap((place) => everyone.map((who) => `${who}${place} see no prey`)),
    ]),
    ...as("food-chain", [`${size} fish do not eat ${prey} fish on the ${side.name}`]),
    ...as(
      "swim",
      openWays(term, before, at).length > 0
        ? everyone.map((who) => `${who} swim when they can, and eat only when they cannot`)
        : [],
    ),
  ];
}

function ofSwim({ turn, side }: Opening): Pattern[] {
  const { term, size, before, at } = turn;
  const everyone = ["fish", `${size} fish`];
  const [, other] = openWays(term, before, at);
  const way = wayName(side);
  const [first] = term.swimOrder;
  const offEdge = first === BOTTOM ? " above the floor" : ` outside ${edgeName(first)}`;
  return [
    ...neverSwim(turn),
    ...everyone.map((who) => `${who} never swim ${way}`),
    ...(other && other !== side ? everyone.map((who) => `${who} swim ${wayName(other)} before ${way}`) : []),
    ...[...placesOf(turn), ...(beside(before, at, first) === undefined ? [] : [offEdge])].flatMap((place) =>
      everyone.map((who) => `${who}${place} never swim ${way}`),
    ),
  ].map((fault) => ({ rule: "swim", fault }));
}

/** The kinds that depend on what has gone before. */
function ofHistory({ prey, turn: { earlier, sweep, histories, at } }: Opening): Pattern[] {
  if (prey === undefined) {
    const isAfterMeal = earlier.some((move) => move.sweep === sweep && move.deed.meals.length > 0);
    return isAfterMeal
      ? [{ rule: "swim", fault: "fish do not swim once any fish has eaten in that sweep" }]
      : [];
  }
  const growth = histories[at]?.turns.findLast(({ size }) => size === "M");
  if (growth === undefined || !histories[at]?.hasGrown) return [];
  const whens = ["", ...(growth.sweep === sweep ? [" until the next sweep"] : [])];
  return whens.map((when) => ({ rule: "growth", fault: `grown fish do not eat ${prey} fish${when}` }));
}

/** Reasons for which a fish may get no turn at all. */
function ofSweep(turn: Turn): string[] {
  const { before, at, sweep, earlier, histories } = turn;
  const side = sideOf(before);
  const faults = placesOf(turn).flatMap((place) =>
    /first|the last/.test(place) ? `sweep leaves out fish${place}` : [],
  );

  const inSweep = earlier.filter((move) => move.sweep === sweep);
  const inRow = inSweep.filter((move) => Math.floor(move.at / side) === Math.floor(at / side));
  for (const [moves, skips] of [
    [inSweep, "ends"],
    [inRow, "skips the rest of the row"],
  ] as const) {
    if (moves.length > 0)
      faults.push(
        `sweep ${skips} after a move`,
        ...new Set(moves.map((move) => `sweep ${skips} after a ${kindOf(move)}`)),
      );
  }

  const last = histories[at]?.turns.at(-1);
  const way = last && sideTowards(before, last.at, at);
  if (last === undefined || way === undefined) return faults;
  if (isSecondTurn(turn)) {
    const moves = [kindOf(last), `move ${wayName(way)}`, `${kindOf(last)} ${wayName(way)}`];
    return [
      ...faults,
      ...moves.map((move) => `sweep gives a fish another turn after some moves, but not after a ${move}`),
    ];
  }
  faults.push(frozen);
  if (last.sweep === sweep - 1) faults.push("sweep skips a fish that moved in the sweep before");
  if (last.sweep === sweep - 1 && at < last.at)
    faults.push("sweep skips a fish that moved left or up in the sweep before");
  return faults;
}

function kindOf({ deed }: Turn): string {
  return deed.meals.length > 0 ? "meal" : "swim";
}

/** The rows and columns in which a bounds check goes wrong. */
function placesOf({ before, at }: Turn): string[] {
  const side = sideOf(before);
  const along = (place: number, line: string): string[] =>
    [0, side - 1, 1, side - 2].flatMap((edge, index) =>
      place === edge ? ` in the ${["first", "last", "second", "next to last"][index]} ${line}` : [],
    );
  return ((places[side] ??= [])[at] ??= [
    ...along(Math.floor(at / side), "row"),
    ...along(at % side, "column"),
  ]);
}
