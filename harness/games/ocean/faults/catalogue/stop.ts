import { sizes } from "../../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../../reference/ocean/ocean.js";
import { wayName } from "../../../../../reference/ocean/print.js";
import type { Turn, World } from "../../../../../reference/ocean/rules.js";
import { sides, type TermRules } from "../../../../../reference/ocean/term-rules.js";
import { type Fault, faultsOf } from "./fault.js";

const { one } = faultsOf("stop");

/** Fits any END that the rules pass through, so it stands for every way of ending too soon. */
export const endsTooSoon: Fault = { ...one("simulation ends too soon", () => ({})), endsAnyTime: true };

export function stopFaults({ swimOrder }: TermRules): Fault[] {
  return [
    ...[2, 1, 3, 4, 5].map((count) => capped(count === 1 ? "one sweep" : `${count} sweeps`, () => count)),
    capped("A sweeps", (side) => side),
    noticing("without a meal, though fish still swim", (turn) => turn.action === "eat"),
    noticing("without a swim, though fish still eat", (turn) => turn.action === "swim"),
    ...swimOrder
      .toReversed()
      .map((way) =>
        noticing(
          `whose only moves are swims ${way.rows === 0 ? "to the " : ""}${wayName(way)}`,
          (turn) => turn.action !== "swim" || turn.direction !== way,
        ),
      ),
    ...sizes.map((size) => noticing(`in which only ${size} fish move`, (turn) => turn.size !== size)),
    ...[2, 3].map(quietSweeps),
    ending(
      "after a sweep in which the last fish stays, though others moved",
      (_, last) => last?.at(-1)?.action === "stay",
    ),
    ...sizes.flatMap((size) => [
      ending(`when no ${size} fish is left`, ({ ocean }) => !ocean.has(size), "size gone"),
      ending(
        `after a sweep that leaves no ${size} fish`,
        ({ ocean }, last) => !!last && !ocean.has(size),
        "size gone",
      ),
    ]),
    ending("when either the M or the S fish are gone", ({ ocean }) => !ocean.has("M") || !ocean.has("S")),
    ending("as soon as there is an L fish", ({ ocean }) => ocean.has("L")),
    ending("when no fish is next to its prey", (world) =>
      world.ocean.cells.every((fish) => !fish || !world.rules.findPrey(world, fish, sides)),
    ),
    one(
      "simulation runs down too soon, because a cell that a fish has moved into never gets another turn",
      (base) => {
        const entered = new Set<Cell>();
        return {
          scan: (world, visit) =>
            base.scan(world, (cell) => {
              const turn = entered.has(cell) ? undefined : visit(cell);
              if (turn !== undefined && turn.action !== "stay") entered.add(turn.to);
              return turn;
            }),
        };
      },
    ),
  ];
}

function ending(
  when: string,
  isOver: (world: World, last?: readonly Turn[]) => boolean,
  kind?: string,
): Fault {
  return one(
    `simulation ends ${when}`,
    (base) => ({ isOver: (world, last) => isOver(world, last) || base.isOver(world, last) }),
    kind,
  );
}

function capped(sweeps: string, count: (side: number) => number): Fault {
  return ending(
    `after ${sweeps}, finished or not`,
    ({ sweep, ocean }) => sweep >= count(ocean.side),
    "capped",
  );
}

/** The keep-going flag is set by some moves only. */
function noticing(sweep: string, counts: (turn: Turn) => boolean): Fault {
  return ending(
    `after a sweep ${sweep}`,
    (_, last) => last !== undefined && !last.some((turn) => turn.action !== "stay" && counts(turn)),
    "moves unnoticed",
  );
}

function quietSweeps(limit: number): Fault {
  return one(
    `simulation ends after ${limit} sweeps in a row without a meal`,
    (base) => {
      let quiet = 0;
      return {
        isOver(world, last) {
          if (last !== undefined) quiet = last.some((turn) => turn.action === "eat") ? 0 : quiet + 1;
          return quiet >= limit || base.isOver(world, last);
        },
      };
    },
    "quiet sweeps",
  );
}
