import { countsOf, fishIn, type Size, sizes } from "../../../../reference/ocean/layout.js";
import type { Coverage, Failure } from "../../breach.js";
import { exampleOf } from "../example.js";
import type { Lab } from "../drive/lab.js";
import { type Begun, hasBegun, type Trial } from "../drive/trial.js";
import { sizeOrders } from "../drive/steering/styles.js";
import { count, grouped } from "../../../count.js";
import type { RuleId } from "../rules.js";
import { picture, showArguments, text } from "./pictures.js";
import { setupPlaces } from "./places/start-places.js";
import { smallestTrial } from "./smallest-trial.js";

export async function judgeSetup(lab: Lab): Promise<Failure | Coverage<RuleId>> {
  const begun = lab.trials.filter(hasBegun);
  const wrong = begun.filter((trial) => !hasCounts(trial, sizes));
  const trial = smallestTrial(wrong);
  if (trial === undefined) {
    if (sizes.every((size) => begun.some(({ beginning }) => beginning.includes(size)))) return { proof: "" };
    return {
      cause: "program",
      message: "No BEGINNING with fish of each size could be read.",
      waitsFor: ["finishes", "output"],
    };
  }

  const { message, evidence } = tellMiscount(trial);
  const fault = miscount(begun, wrong);
  return {
    message: `Your program ${fault}. ${message}`,
    where: await setupPlaces([trial, ...wrong], (run) => hasBegun(run) && hasCounts(run, sizes), lab),
    fault,
    evidence: [
      ...evidence,
      text(`The counts are wrong on ${grouped(wrong.length)} of ${count(begun.length, "ocean")}.`),
    ],
    example: exampleOf("setup", trial),
  };
}

export function tellMiscount({ beginning, case: { args } }: Begun): Omit<Failure, "fault"> {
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
