import type { Trial } from "../drive/trial.js";

/** The fewest fish, then the smallest ocean. An empty or 1×1 ocean shows little, so it is the last resort. */
export function smallestTrial<Kept extends Trial>(trials: readonly Kept[]): Kept | undefined {
  const size = ({
    case: {
      args: [x, y, z, a],
    },
  }: Trial): number => {
    const fish = x + y + z;
    return (fish === 0 || a === 1 ? 4.5 : fish) * 100 + a;
  };
  return trials.reduce<Kept | undefined>(
    (best, trial) => (best && size(best) <= size(trial) ? best : trial),
    undefined,
  );
}
