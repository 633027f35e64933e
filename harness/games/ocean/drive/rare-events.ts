import type { Layout } from "../../../../reference/ocean/layout.js";
import type { Fish } from "../../../../reference/ocean/ocean.js";
import type { Meal, Turn } from "../../../../reference/ocean/rules.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import { sides, termKey, type TermRules } from "../../../../reference/ocean/term-rules.js";
import { type Explanation, faultless, rulesOf } from "../faults/explanation.js";
import { poolFor } from "./lively-oceans.js";

const oceansPerEvent = 3;

const kept = new Map<string, Layout[]>();

/** Oceans with the rare events of the correct rules. They are the same for a whole class, so they are kept. */
export function rareOceans({ term, turn }: Pick<Explanation, "term" | "turn">, seed: string): Layout[] {
  const key = `${termKey(term)} ${turn} ${seed}`;
  const layouts = kept.get(key) ?? withRareEvents(poolFor(seed, term), faultless({ term, turn }));
  kept.set(key, layouts);
  return layouts;
}

/** Whether an M grows in it, under the correct rules. */
export function hasGrowth(layout: Layout, term: TermRules): boolean {
  let grows = false;
  simulate(layout, rulesOf(faultless({ term })), (turn) => (grows ||= turn.size !== turn.fish.size));
  return grows;
}

/** Picks the candidates in which something happens that the ones before them have seldom shown. */
export function withRareEvents(candidates: readonly Layout[], explanation: Explanation): Layout[] {
  const seen = new Map<string, number>();
  return candidates.filter((layout) => {
    const events = [...eventsIn(layout, explanation)];
    if (events.every((event) => (seen.get(event) ?? 0) >= oceansPerEvent)) return false;
    for (const event of events) seen.set(event, (seen.get(event) ?? 0) + 1);
    return true;
  });
}

function eventsIn(layout: Layout, explanation: Explanation): Set<string> {
  const events = new Set<string>();
  const lives = new Map<Fish, Turn[]>();
  const grown = new Set<Fish>();
  const rules = rulesOf(explanation);

  const watched = { ...rules };
  watched.eat = (world, meal) => {
    const choices = sides.flatMap((side) => rules.findPrey(world, meal.fish, [side]) ?? []);
    const among = choices.map((choice) => choice.direction.name).join();
    if (choices.length > 1) events.add(`${meal.size} chooses among ${among}`);
    if (meal.prey.meals > 0) events.add(`prey had ${meal.prey.meals} meals`);
    if (grown.has(meal.fish)) events.add(`a grown fish eats an ${meal.prey.size}`);
    rules.eat(world, meal);
  };

  simulate(layout, watched, (turn) => {
    if (turn.size !== "M") return;
    const life = lives.get(turn.fish) ?? [];
    lives.set(turn.fish, life);
    life.push(turn);
    if (turn.fish.size === "M") return;
    grown.add(turn.fish);
    for (const event of eventsOfGrowth(life, [...lives.values()])) events.add(event);
    events.add(`${grown.size} fish grow`);
  });
  return events;
}

function* eventsOfGrowth(life: readonly Turn[], everyLife: readonly Turn[][]): Generator<string> {
  const meals = life.filter(isMeal);
  const others = everyLife.filter((other) => other !== life).flatMap((other) => other.filter(isMeal));
  const between = life.slice(life.findIndex(isMeal)).filter((turn) => !isMeal(turn));

  for (const [number, meal] of meals.entries()) yield `meal ${number} is on the ${meal.direction.name}`;
  for (const turn of between)
    yield `between meals: ${turn.action === "swim" ? turn.direction.name : "a rest"}`;
  if (new Set(meals.map((meal) => meal.to)).size < meals.length) yield "eats twice into one cell";
  if (new Set(meals.map((meal) => meal.from)).size < meals.length) yield "eats twice from one cell";
  if (others.some((other) => meals.some((meal) => meal.to === other.to))) yield "eats where another M ate";
}

function isMeal(turn: Turn): turn is Meal {
  return turn.action === "eat";
}
