import { fishIn, type Layout, sideOf, sizes, water } from "../../../../reference/ocean/layout.js";
import { nameCell } from "../../../../reference/ocean/print.js";
import type { Coverage, Failure } from "../../breach.js";
import type { Chance } from "../drive/chance.js";
import { uncoveredCells } from "../drive/costly-oceans.js";
import type { Lab } from "../drive/lab.js";
import type { Arguments, Trial } from "../drive/trial.js";
import { handoutArguments, repeated } from "../drive/own-oceans.js";
import { count } from "../../../count.js";
import type { RuleId } from "../rules.js";
import { picture, showArguments } from "./pictures.js";
import { placesThat } from "./places/start-places.js";

/**
 * Each probe runs until every size has started in every cell, or `mostRuns` are used up. A cell that gets even an
 * eighth of its fair share is missed by chance less than once in ten million programs.
 */
const probes: Arguments[] = [
  [1, 1, 1, 3],
  [10, 10, 10, 7],
];
const mostRuns = 1400;
const fewestToCompare = 10;

export async function judgePlacement(lab: Lab, chance: Chance): Promise<Failure | Coverage<RuleId>> {
  const usual = layoutsOf(lab.trials.filter((trial) => trial.case.args === handoutArguments));
  let failure = usual.length < fewestToCompare ? undefined : (sameEveryTime(usual) ?? alwaysPacked(usual));
  let probed = lab.isCostly && uncoveredCells(lab).every((cells) => cells === 0);

  for (const args of lab.isCostly ? [] : probes) {
    if (failure !== undefined) break;
    const layouts = await sampleUntilCovered(lab, chance, args);
    const gap = firstGap(layouts);
    probed ||= layouts.length > 0 && gap === undefined;
    if (gap !== undefined && layouts.length >= mostRuns) failure = tellGap(gap, layouts, args);
  }

  if (failure !== undefined)
    return {
      ...failure,
      where: await placesThat("draws", lab.trials[0], lab),
      example: { shows: "placement" },
    };
  if (probed) return { proof: "" };
  return {
    cause: "program",
    message: "Too few BEGINNINGs with fish could be read.",
    waitsFor: ["finishes", "output", "setup"],
  };
}

function sameEveryTime(layouts: readonly Layout[]): Failure | undefined {
  const distinct = new Set(layouts).size;
  if (distinct > 3) return undefined;
  const fault =
    distinct === 1 ? "starts with the same layout every time" : "starts with the same few layouts";
  return withSamples(fault, layouts);
}

/** Ten fish in a hundred cells are this close together in about one random layout in a hundred. */
function alwaysPacked(layouts: readonly Layout[]): Failure | undefined {
  const isPacked = (layout: Layout): boolean => {
    const side = sideOf(layout);
    const cells = Array.from(layout).flatMap((cell, at) => (cell === water ? [] : at));
    const lines = [new Set(cells.map((at) => Math.floor(at / side))), new Set(cells.map((at) => at % side))];
    const touching = cells.filter((at) => cells.includes(at + 1) || cells.includes(at + side)).length;
    return (
      cells.length >= 6 &&
      cells.length <= 13 &&
      (touching >= cells.length / 2 || lines.some(({ size }) => size <= 3))
    );
  };
  return layouts.every(isPacked)
    ? withSamples("always starts with the fish packed together", layouts)
    : undefined;
}

function withSamples(fault: string, layouts: readonly Layout[]): Failure {
  return {
    message: `Your program ${fault}, as in ${count(layouts.length, "run")} with ${showArguments(handoutArguments)}.`,
    fault,
    evidence: [
      { kind: "grids", grids: layouts.slice(0, 2).map((layout, run) => picture(`run ${run + 1}`, layout)) },
    ],
  };
}

async function sampleUntilCovered(lab: Lab, chance: Chance, args: Arguments): Promise<Layout[]> {
  const layouts = layoutsOf(await lab.run(repeated(args, 6, chance)));
  for (let more = layouts; more.length > 0 && layouts.length < mostRuns && firstGap(layouts) !== undefined;) {
    const runs = Math.min(Math.max(16, Math.ceil(layouts.length / 3)), mostRuns - layouts.length);
    more = layoutsOf(await lab.try(repeated(args, runs, chance)));
    layouts.push(...more);
  }
  return layouts;
}

/** The cells in which one size never starts. A size that is never placed at all is a matter for `setup`. */
function firstGap(layouts: readonly Layout[]): { size: string; cells: number[] } | undefined {
  const everyCell = Array.from(layouts[0] ?? "", (_, at) => at);
  return sizes
    .map((size) => ({
      size,
      cells: everyCell.filter((at) => !layouts.some((layout) => layout[at] === size)),
    }))
    .find(({ cells }) => cells.length > 0 && cells.length < everyCell.length);
}

function tellGap(
  { size, cells }: { size: string; cells: number[] },
  layouts: readonly Layout[],
  args: Arguments,
): Failure {
  const side = args[3];
  const reached = Array.from({ length: side * side }, (_, at) => (cells.includes(at) ? water : size)).join(
    "",
  );
  const others = cells.length > 1 ? `, nor in ${count(cells.length - 1, "other cell")}` : "";
  return {
    message: `In ${count(layouts.length, "run")} with ${showArguments(args)}, no ${size} fish of yours ever started at ${nameCell(cells[0] ?? 0, side)}${others}.`,
    fault: "never starts a fish in some cells",
    evidence: [
      { kind: "grids", grids: [picture(`where an ${size} has started`, reached, size.repeat(side * side))] },
    ],
  };
}

function layoutsOf(trials: readonly Trial[]): Layout[] {
  return trials.flatMap(({ beginning }) =>
    beginning !== undefined && fishIn(beginning) > 0 ? beginning : [],
  );
}
