import type { Fish } from "../../../../../reference/ocean/ocean.js";
import { mealName } from "../../../../../reference/ocean/print.js";
import { grow, type Meal, type Rules, stay, type World } from "../../../../../reference/ocean/rules.js";
import type { TermRules } from "../../../../../reference/ocean/term-rules.js";
import { type Fault, faultsOf } from "./fault.js";
import { copyTo } from "./grid.js";
import { mediumMeals, swimsOf, type Where } from "./where.js";

const { each, one } = faultsOf("growth");
const everywhere = mediumMeals.slice(0, 1);
const oneSide = mediumMeals.slice(1);
const mealCounts = ["the one meal", "the two meals", "the three meals", "the four meals", "the five meals"];

export function growthFaults(term: TermRules): Fault[] {
  const due = term.mealsToGrow;
  const sooner = Array.from({ length: due - 1 }, (_, less) => due - 1 - less);
  return [
    ...digesting(everywhere, "never grow", () => {}),
    ...[due + 1, ...sooner].flatMap((meal) => growingOn(meal)),
    ...growingOn(due + 2, everywhere),
    ...digesting(oneSide, "do not count a meal", () => {}),
    ...digesting(oneSide, "count a meal but do not grow on it", growAt(Infinity)),
    ...digesting(oneSide, "start counting anew when they should grow", (_, { fish }) => {
      fish.meals = (fish.meals + 1) % due;
    }),
    ...digesting(oneSide, "lose their earlier meals when they eat", (_, { fish }) => {
      fish.meals = 1;
    }),
    ...digesting(
      everywhere,
      `stay M on their ${mealName(due)}, and an L appears in their old cell`,
      ({ ocean }, meal) => {
        if (++meal.fish.meals >= due) copyTo(ocean, { ...meal.fish, size: "L", meals: 0 }, meal.from);
      },
    ),
    ...each(swimsOf(["M"], term), "forget their meals when they swim", (base, where) => ({
      swim(world, swim) {
        base.swim(world, swim);
        if (where.has(swim)) swim.fish.meals = 0;
      },
    })),
    one("M fish forget their meals on a turn without one", (base) => ({
      takeTurn(world, fish) {
        const turn = base.takeTurn(world, fish);
        if (turn.action !== "eat") fish.meals = 0;
        return turn;
      },
    })),
    one("M fish forget their meals after each sweep", (base) => ({
      scan(world, visit) {
        base.scan(world, visit);
        for (const fish of world.ocean.cells) if (fish !== undefined) fish.meals = 0;
      },
    })),
    swimsCount("M fish count a swim as a meal", true),
    swimsCount(`M fish count swims towards ${mealCounts[due - 1]}, and grow when they next eat`, false),
    late("M fish grow only at the start of their next turn", (base) => ({
      takeTurn(world, fish) {
        growIfDue(fish, term);
        return base.takeTurn(world, fish);
      },
    })),
    late(`M fish spend a whole turn on growing, after their ${mealName(due)}`, (base) => ({
      takeTurn(world, fish) {
        const turn = stay(fish);
        return growIfDue(fish, term) ? turn : base.takeTurn(world, fish);
      },
    })),
    late("M fish grow only at the end of the sweep", (base) => ({
      scan(world, visit) {
        base.scan(world, visit);
        for (const fish of world.ocean.cells) growIfDue(fish, term);
      },
    })),
    late("M fish grow only when the simulation has ended", (base) => ({
      isOver(world, lastSweep) {
        const over = base.isOver(world, lastSweep);
        if (over) for (const fish of world.ocean.cells) growIfDue(fish, term);
        return over;
      },
    })),
    halfGrown("grown fish print as L but still do not eat M fish", true, false),
    halfGrown("grown fish print as L but can still be eaten like an M", false, true),
    halfGrown("grown fish print as L but still eat, and are eaten, like an M", true, true),
  ];
}

export function growingOn(meal: number, places = mediumMeals): Fault[] {
  return digesting(places, `grow on their ${mealName(meal)}`, growAt(meal));
}

function digesting(places: Where[], does: string, digest: (world: World, meal: Meal) => void): Fault[] {
  return each(places, does, (base, where) => ({
    digest: (world, meal) =>
      meal.fish.size === "M" && where.has(meal) ? digest(world, meal) : base.digest(world, meal),
  }));
}

function growAt(meals: number): (world: World, meal: Meal) => void {
  return (_, { fish }) => {
    if (++fish.meals >= meals) grow(fish);
  };
}

function growIfDue(fish: Fish | undefined, { mealsToGrow }: TermRules): boolean {
  const due = fish?.size === "M" && fish.meals >= mealsToGrow;
  if (due) grow(fish);
  return due;
}

function swimsCount(text: string, atOnce: boolean): Fault {
  const change = (base: Rules): Partial<Rules> => ({
    swim(world, swim) {
      base.swim(world, swim);
      swim.fish.meals++;
      if (atOnce) growIfDue(swim.fish, base.term);
    },
  });
  return one(text, change, "swims count");
}

function late(text: string, growLater: Fault["change"]): Fault {
  return one(text, (base) => ({ ...growLater(base), digest: growAt(Infinity) }));
}

function halfGrown(text: string, eatsLikeM: boolean, eatenLikeM: boolean): Fault {
  const change = (base: Rules): Partial<Rules> => {
    const grown = new Set<Fish>();
    const seenAs = (fish: Fish, likeM: boolean): Fish =>
      likeM && grown.has(fish) ? { ...fish, size: "M" } : fish;
    return {
      digest(world, meal) {
        base.digest(world, meal);
        if (meal.fish.size !== meal.size) grown.add(meal.fish);
      },
      canEat: (fish, prey, direction) =>
        base.canEat(seenAs(fish, eatsLikeM), seenAs(prey, eatenLikeM), direction),
    };
  };
  return one(text, change, "half grown");
}
