import { fishIn, type Layout, randomLayout } from "../../../../reference/ocean/layout.js";
import type { Fish } from "../../../../reference/ocean/ocean.js";
import { mealName, nameFish, placeName, tellTurn, wayName } from "../../../../reference/ocean/print.js";
import type { Reading } from "../../../../reference/ocean/reading.js";
import { handoutRules, type Turn } from "../../../../reference/ocean/rules.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import { Chance } from "../drive/chance.js";
import { defaultRulesAsFaults } from "../faults/catalogue/catalogue.js";
import { everyFaultless, tellsApart } from "../faults/explanation.js";
import { openWays, preySides } from "../referee/geometry.js";

/** A turn that changes the ocean. */
export interface Step {
  sweep: number;
  /** What the fish does, and why where it had a choice. */
  told: string;
  /** The rules that can be seen at work in it. */
  shows: Lesson[];
  after: Layout;
}

const lessons = ["choice of prey", "first way", "second way", "growth"] as const;
type Lesson = (typeof lessons)[number];

const side = 4;
const tried = 20_000;
const compared = 12;

/** A short game in which each rule that a term can change is at work, and whose END each change has altered. */
export function workedExample(term: TermRules, reading: Reading): { beginning: Layout; steps: Step[] } {
  const chance = new Chance("handout", "example");
  const changes = defaultRulesAsFaults(term).map((fault) => ({ term, turn: reading.turn, faults: [fault] }));
  const found: { beginning: Layout; steps: Step[] }[] = [];
  for (let tries = 0; found.length < compared && (tries < tried || found.length === 0); tries++) {
    const counts = { L: 1, M: chance.between(1, 2), S: term.mealsToGrow + chance.between(1, 3) };
    const beginning = randomLayout(counts, side, chance.fraction);
    const steps = stepsFrom(beginning, term, reading);
    const shown = steps.flatMap(({ shows }) => shows);
    if (!lessons.every((lesson) => shown.includes(lesson))) continue;
    const showsEach = changes.every((kept) =>
      everyFaultless(term).every((correct) => tellsApart(beginning, kept, correct, reading.stop)),
    );
    if (showsEach) found.push({ beginning, steps });
  }
  const length = ({ beginning, steps }: (typeof found)[number]): number => steps.length + fishIn(beginning);
  return found.reduce((best, next) => (length(next) < length(best) ? next : best));
}

function stepsFrom(beginning: Layout, term: TermRules, reading: Reading): Step[] {
  const steps: Step[] = [];
  const lastMoves = new Map<Fish, number>();
  simulate(beginning, handoutRules(reading, term), (turn, { sweep, ocean }) => {
    if (turn.action === "stay") return;
    const again = lastMoves.get(turn.fish) === sweep ? ", which the sweep has reached again," : "";
    lastMoves.set(turn.fish, sweep);
    const reasons = reasonsFor(turn, steps.at(-1)?.after ?? beginning, term);
    const told = [`${nameFish(turn, side)}${again} ${tellTurn(turn)}.`, ...reasons.values()].join(" ");
    steps.push({ sweep, told: `T${told.slice(1)}`, shows: [...reasons.keys()], after: ocean.layout() });
  });
  return steps;
}

function reasonsFor(turn: Turn, before: Layout, term: TermRules): Map<Lesson, string> {
  const reasons = new Map<Lesson, string>();
  if (turn.action === "eat") {
    const [, spared] = preySides(term, before, turn.from);
    if (spared !== undefined)
      reasons.set(
        "choice of prey",
        `It has prey ${placeName(spared)} too, but ${turn.direction.name} comes first.`,
      );
    if (turn.fish.size !== turn.size) reasons.set("growth", `That was its ${mealName(term.mealsToGrow)}.`);
  }
  if (turn.action === "swim") {
    const [first, second] = term.swimOrder.map(wayName);
    if (turn.direction !== term.swimOrder[0]) reasons.set("second way", `It cannot go ${first}.`);
    else if (openWays(term, before, turn.from).length > 1)
      reasons.set("first way", `It could go ${second}, but ${first} comes first.`);
  }
  return reasons;
}
