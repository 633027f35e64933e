/** An echo is a turn that only seems to break a rule, because a fault under another rule has muddled the frames. */
import { sides } from "../../../../reference/ocean/term-rules.js";
import type { SimulationRule } from "../rules.js";
import { beside, contentBeside } from "./geometry.js";
import { growthIn, isCountable, makesCopies } from "./history.js";
import type { Opening } from "./openings.js";
import type { Slip } from "./slips.js";
import { isIdle, type Turn } from "./turn.js";
import { halfGrown, type WrongTurn } from "./wrong-turn.js";

/** Growth takes many turns to show, and may never do so before a muddle. It is then wrong if it is so this often. */
const wrongGrowthShare = 0.3;
/** Fewer grown fish than this may have been the ones eaten by chance. */
const fewestHalfGrown = 4;

export function isSound({ turn: { histories, before, at }, side }: Opening): boolean {
  return histories[at]?.isSound === true && histories[beside(before, at, side) ?? -1]?.isSound !== false;
}

/** The openings that a fish passed up, but for those where it may have done something that frames cannot show. */
export function trueMisses(openings: readonly Opening[], turns: readonly Turn[]): Opening[] {
  const has = (slip: Slip): boolean => turns.some(({ deed }) => deed.slips.includes(slip));
  const [seesFar, copiesOverOthers] = [
    has("eats-afar"),
    (has("eats-inedible") || has("swims-onto-fish")) && turns.some(makesCopies),
  ];
  const mayBeUnseen = ({ turn }: Opening): boolean =>
    // In a 2×2 ocean, the cell round one edge is the neighbour on the other side.
    (seesFar && turn.before.length === 4) ||
    (copiesOverOthers &&
      isIdle(turn) &&
      sides.some((side) => contentBeside(turn.before, turn.at, side) === turn.size));
  return openings.filter((opening) => !opening.isTaken && isSound(opening) && !mayBeUnseen(opening));
}

/** Scenes test each decision in a first sweep. So a rule that is only ever broken after a muddling turn is not charged. */
export function withoutEchoes(turns: readonly Turn[], found: readonly WrongTurn[]): WrongTurn[] {
  // Where fish eat what they should not, a grown one that is eaten is no fault of growth.
  const eatsWrongly = found.some(
    ({ rule, turn }) => rule === "food-chain" && turn.deed.slips.includes("eats-inedible"),
  );
  const isChance = found.filter(({ fault }) => fault === halfGrown).length < fewestHalfGrown;
  const asFoodChain = ({ turn }: WrongTurn): WrongTurn => ({
    rule: "food-chain",
    fault: "fish eat fish that are not their prey",
    turn,
  });
  const wrong = found.map((one) =>
    one.fault === halfGrown && (eatsWrongly || isChance) ? asFoodChain(one) : one,
  );

  const muddles = new Map(
    wrong.filter(({ turn }) => !isCountable(turn)).map(({ turn, rule }) => [turn, rule]),
  );
  const isClear = ({ turn, rule }: WrongTurn): boolean =>
    turn.earlier.every((move) => (muddles.get(move) ?? rule) === rule);
  const real = new Set<SimulationRule>(["stop"]);
  for (const one of wrong) if (!real.has(one.rule) && isClear(one)) real.add(one.rule);

  const growths = turns.filter(
    (turn) => growthIn(turn) !== undefined && turn.histories[turn.at]?.isCounted,
  ).length;
  if (wrong.filter(({ rule }) => rule === "growth").length > wrongGrowthShare * growths) real.add("growth");
  return wrong.filter(({ rule }) => real.has(rule));
}
