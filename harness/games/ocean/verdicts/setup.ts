import { countsOf, fishIn, type Size, sizes } from "../../../../reference/ocean/layout.js";
import type { RuleVerdict } from "../../judgement.js";
import { exampleOf } from "../example.js";
import { type Begun, hasBegun, type Trial } from "../drive/lab.js";
import { sizeOrders } from "../drive/steering/styles.js";
import { count } from "../../../files/count.js";
import { picture, showArguments, text } from "./pictures.js";
import { smallestTrial } from "./smallest-trial.js";
import { fails, type Failure, passes, unknown } from "./verdict.js";

export function judgeSetup(trials: readonly Trial[]): RuleVerdict {
  const begun = trials.filter(hasBegun);
  if (begun.length === 0) return unknown("setup", "program", "No BEGINNING could be read.");
  const wrong = begun.filter((trial) => !hasCounts(trial, sizes));
  const trial = smallestTrial(wrong);
  if (trial === undefined) return passes("setup");

  const { message, evidence } = tellMiscount(trial);
  const fault = miscount(begun, wrong);
  return fails("setup", {
    message: `Yours ${fault}. ${message}`,
    fault,
    evidence: [
      ...evidence,
      text(`The counts are wrong on ${wrong.length} of ${count(begun.length, "ocean")}.`),
    ],
    example: exampleOf("setup", trial),
  });
}

export function tellMiscount({ beginning, case: { args } }: Begun): Failure {
  const { L, M, S } = countsOf(beginning);
  return {
    message: `With ${showArguments(args)}, it starts with ${L} L, ${M} M and ${S} S.`,
    evidence: [{ kind: "grids", grids: [picture("your BEGINNING", beginning)] }],
  };
}

/** The size that each of the first three arguments counts, if there is an order that fits every run. */
export function argumentOrder(trials: readonly Trial[]): readonly Size[] | undefined {
  const begun = trials.filter(hasBegun);
  return sizeOrders.find((order) => begun.every((trial) => hasCounts(trial, order)));
}

export function hasCounts({ beginning, case: { args } }: Begun, order: readonly Size[]): boolean {
  const counts = countsOf(beginning);
  return order.every((size, index) => counts[size] === args[index]);
}

function miscount(begun: readonly Begun[], wrong: readonly Begun[]): string {
  const order = argumentOrder(begun);
  if (order !== undefined) return `reads its arguments as ${order.join(", ")} in place of L, M, S`;
  const surplus = wrong.map(
    ({ beginning, case: { args } }) => fishIn(beginning) - args[0] - args[1] - args[2],
  );
  if (surplus.every((fish) => fish < 0)) return "places too few fish";
  return surplus.every((fish) => fish > 0) ? "places too many fish" : "places the wrong numbers of fish";
}
