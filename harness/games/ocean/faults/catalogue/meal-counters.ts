import type { Cell } from "../../../../../reference/ocean/ocean.js";
import { grow } from "../../../../../reference/ocean/rules.js";
import { type Fault, faultsOf } from "./fault.js";

const { one } = faultsOf("growth");

/** Moves the counts of a second array for one meal, and returns the cell whose count is checked. */
type Tally = (counts: Uint16Array, from: Cell, to: Cell) => Cell;

const carried = tally((own) => own + 1, "cleared");
const copied = tally((own) => own + 1, "kept");
const atNewCell = tally((_, prey) => prey + 1, "kept");
const merged = tally((own, prey) => own + prey + 1, "cleared");
const atOldCell: Tally = (counts, from) => {
  counts[from] = (counts[from] ?? 0) + 1;
  return from;
};

/** Faults of growth in which the meal count belongs to a cell or to everyone, and not to one fish. */
export const mealCounterFaults: Fault[] = [
  ...perCell("meal counts stay behind in the cell when a fish swims", carried, "stay"),
  ...perCell("meal counts stay behind when a fish swims, and are copied when it eats", copied, "stay"),
  ...perCell("meal counts belong to the cell that a fish eats from, not to the fish", atOldCell, "stay"),
  ...perCell("meal counts belong to the cell where the prey was, not to the fish", atNewCell, "stay"),
  ...perCell("meal counts stay behind in the cell when a fish eats", atOldCell, "move"),
  ...perCell("meal counts are taken over from the prey's cell when a fish eats", atNewCell, "move"),
  ...perCell("meal counts stay behind when a fish swims, and add up when it eats", merged, "stay"),
  shared("M fish share one meal count", { countsLarge: false, resets: true }),
  shared("M fish share one meal count that is never reset", { countsLarge: false, resets: false }),
  shared("fish share one meal count", { countsLarge: true, resets: true }),
  shared("fish share one meal count that is never reset", { countsLarge: true, resets: false }),
  one("M fish are all one object, so they share a meal count and grow together", ({ term }) => {
    let count = 0;
    return {
      digest({ ocean }, { fish }) {
        if (fish.size !== "M" || ++count < term.mealsToGrow) return;
        for (const other of ocean.cells) if (other?.size === "M") grow(other);
      },
    };
  }),
];

function tally(count: (own: number, prey: number) => number, oldCell: "cleared" | "kept"): Tally {
  return (counts, from, to) => {
    counts[to] = count(counts[from] ?? 0, counts[to] ?? 0);
    if (oldCell === "cleared") counts[from] = 0;
    return to;
  };
}

function perCell(text: string, onMeal: Tally, onSwim: "stay" | "move"): Fault[] {
  return [true, false].map((countsLarge) =>
    one(
      countsLarge ? text : `M fish's ${text}`,
      (base) => {
        let counts: Uint16Array | undefined;
        return {
          digest({ ocean }, { fish, from }) {
            if (fish.size !== "M" && !countsLarge) return;
            counts ??= new Uint16Array(ocean.cells.length);
            const checked = onMeal(counts, from, fish.at);
            if (fish.size !== "M" || (counts[checked] ?? 0) < base.term.mealsToGrow) return;
            grow(fish);
            counts[checked] = 0;
          },
          swim(world, swim) {
            base.swim(world, swim);
            if (onSwim === "stay" || counts === undefined) return;
            counts[swim.to] = counts[swim.from] ?? 0;
            counts[swim.from] = 0;
          },
        };
      },
      "count per cell",
    ),
  );
}

function shared(text: string, { countsLarge, resets }: { countsLarge: boolean; resets: boolean }): Fault {
  return one(
    text,
    ({ term }) => {
      let count = 0;
      return {
        digest(_, { fish }) {
          if (fish.size === "M" || countsLarge) count++;
          if (fish.size !== "M" || count < term.mealsToGrow) return;
          grow(fish);
          if (resets) count = 0;
        },
      };
    },
    "shared count",
  );
}
