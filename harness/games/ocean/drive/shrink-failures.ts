import { sideOf } from "../../../../reference/ocean/layout.js";
import type { Begun, Trial } from "./trial.js";
import type { Steering } from "./steering/steering.js";
import { oneStepSmaller, smallestFirst } from "./smaller.js";

const largestShrunk = 7;

/** Steers the program to smaller and smaller oceans on which it still `fails`. Gives the smallest first. */
export async function shrinkFailures<Failure extends Begun>(
  steering: Steering,
  starts: readonly Failure[],
  fails: (trial: Trial) => trial is Failure,
): Promise<Failure[]> {
  const done = new Set(starts.filter(({ beginning }) => sideOf(beginning) > largestShrunk));
  for (let open = starts.filter((start) => !done.has(start)); open.length > 0;) {
    const steps = open.map((failure) => ({ failure, smaller: oneStepSmaller(failure.beginning) }));
    const trials = await steering.reach(steps.flatMap(({ smaller }) => smaller));
    const failing = smallestFirst(trials.filter(fails));

    const next = new Set<Failure>();
    for (const { failure, smaller } of steps) {
      const step = failing.find(({ beginning }) => smaller.includes(beginning));
      if (step === undefined) done.add(failure);
      else next.add(step);
    }
    open = [...next];
  }
  return smallestFirst([...done]);
}
