import type { Direction } from "../../../../reference/ocean/ocean.js";
import { wayName } from "../../../../reference/ocean/print.js";
import { preySides, sideTowards } from "./geometry.js";
import type { Opening } from "./openings.js";
import { neverSwim, type Pattern, patternsOf } from "./patterns.js";
import { isIdle, type Turn } from "./turn.js";
import type { WrongTurn } from "./wrong-turn.js";

/** Fewer misses than this make no pattern. */
const fewestInPattern = 3;

/**
 * Puts each opening that was passed up down to a rule: by the widest pattern that no taken opening contradicts, and
 * failing that by what the fish did instead.
 */
export function blameMisses(
  taken: readonly Opening[],
  missed: readonly Opening[],
  turns: readonly Turn[],
): WrongTurn[] {
  if (missed.length === 0) return [];
  // A swim that goes astray takes no opening, and is a swim all the same.
  const contradicted = new Set(
    turns.flatMap((turn) => (turn.deed.swim === undefined ? [] : neverSwim(turn))),
  );
  for (const opening of taken) for (const { fault } of patternsOf(opening)) contradicted.add(fault);
  const holding = new Map<string, { pattern: Pattern; misses: Opening[] }>();
  for (const miss of missed) {
    for (const pattern of patternsOf(miss).filter(({ fault }) => !contradicted.has(fault))) {
      const entry = holding.get(pattern.fault) ?? { pattern, misses: [] };
      holding.set(pattern.fault, entry).get(pattern.fault)?.misses.push(miss);
    }
  }

  const left = new Set(missed);
  const wrong: WrongTurn[] = [];
  const withMeal = new Set(missed.filter(({ prey }) => prey !== undefined).map(({ turn }) => turn));
  // A fish that had prey and did nothing may have botched its meal, and never come to swim.
  const isIncidental = ({ prey, turn }: Opening): boolean =>
    prey === undefined && isIdle(turn) && withMeal.has(turn);
  for (;;) {
    const open = [...holding.values()]
      .map(({ pattern, misses }) => ({ pattern, misses: misses.filter((miss) => left.has(miss)) }))
      .filter(({ pattern, misses }) =>
        isTelling(
          pattern,
          misses.filter((miss) => !isIncidental(miss)),
        ),
      );
    if (open.length === 0) break;
    const { pattern, misses } = open.reduce((best, next) =>
      next.misses.length > best.misses.length ? next : best,
    );
    for (const miss of misses) left.delete(miss);
    wrong.push(
      ...misses
        .filter((miss) => !isIncidental(miss))
        .map(({ turn }) => ({ rule: pattern.rule, fault: pattern.fault, turn })),
    );
  }

  const stray = [...left];
  return [
    ...wrong,
    ...blameStray(
      stray.filter((miss) => !isIncidental(miss)),
      stray.filter(isIncidental),
      taken,
    ),
  ];
}

/**
 * A pattern of meals needs a miss in which no other prey was eaten, or it may be a wrong order. A pattern of the sweep
 * needs a cell left out, or both meals and swims, or it may be a fault of either.
 */
function isTelling({ isOfSweep, fault }: Pattern, misses: readonly Opening[]): boolean {
  if (misses.length < fewestInPattern) return false;
  if (!isOfSweep) return misses.some(wentHungry);
  const kinds = new Set(misses.map(({ prey }) => prey === undefined));
  const isSure =
    kinds.size === 2 || fault.includes("another turn") || misses.some(({ turn }) => turn.isSkipped);
  return isSure && misses.every(({ turn }) => isIdle(turn));
}

function blameStray(
  misses: readonly Opening[],
  incidental: readonly Opening[],
  taken: readonly Opening[],
): WrongTurn[] {
  const hungry = misses.filter((miss) => miss.prey !== undefined && wentHungry(miss) && !miss.turn.isSkipped);
  // Fish that could have eaten or swum, and did neither, where none swims past its prey.
  const isSkipping =
    incidental.length > 0 &&
    hungry.every(({ turn }) => isIdle(turn)) &&
    misses.some(({ prey }) => prey === undefined);
  const blindSides = new Set(isSkipping ? [] : hungry.map(({ side }) => side));

  const rightOrders = new Set(
    taken.flatMap(({ turn, side, prey }) =>
      (prey ? preySides(turn.term, turn.before, turn.at) : []).flatMap((rival) => orders(turn, rival, side)),
    ),
  );

  return misses.map(({ turn, side, prey }): WrongTurn => {
    if (turn.isSkipped || (isSkipping && isIdle(turn)))
      return { rule: "scan-order", fault: "sweep gives some fish no turn", turn };
    if (prey === undefined)
      return { rule: "swim", fault: `fish do not always swim ${wayName(side)} when they should`, turn };
    if (blindSides.has(side))
      return { rule: "adjacency", fault: "fish do not always see the prey beside them", turn };
    const eaten = sideTowards(turn.before, turn.at, turn.deed.meals[0] ?? -1) ?? side;
    const fault = orders(turn, eaten, side).find((order) => !rightOrders.has(order));
    return { rule: "eat-order", fault: fault ?? "fish do not always try the sides in order", turn };
  });
}

function orders({ size }: Turn, first: Direction, second: Direction): string[] {
  return ["fish", `${size} fish`].map((who) => `${who} try ${first.name} before ${second.name}`);
}

function wentHungry({ turn: { deed } }: Opening): boolean {
  return deed.meals.length === 0 || deed.swim !== undefined;
}
