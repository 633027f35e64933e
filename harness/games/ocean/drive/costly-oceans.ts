import { sizes } from "../../../../reference/ocean/layout.js";
import type { Chance } from "./chance.js";
import type { Lab } from "./lab.js";
import type { Arguments } from "./trial.js";
import { crowdedCases, edges, handoutArguments, repeated } from "./own-oceans.js";

/** Large, with few L and many meals. Between them they show more known faults than a hundred small oceans do. */
const telling: Arguments[] = [
  [1, 6, 20, 7],
  [1, 10, 40, 10],
  [0, 10, 30, 10],
  [1, 5, 12, 5],
  [1, 10, 40, 10],
  [0, 6, 20, 7],
];

/** One each that is empty, is 1×1, has no L, and is full. */
const firstEdges = ["0,0,0,3", "1,0,0,1", "0,1,3,2", "2,3,4,3"];
const mostToCover = 30;
const smallOceans = 30;

/** Runs a program that can afford few oceans on those that decide most, in that order. */
export async function runCostlyOceans(lab: Lab, chance: Chance): Promise<void> {
  const run = async (list: readonly Arguments[]): Promise<unknown> =>
    lab.run(list.flatMap((args) => repeated(args, 1, chance)));
  const isNew = (args: Arguments): boolean => lab.trials.every((trial) => trial.case.args !== args);
  const usual = (): Arguments[] => {
    const made = lab.trials.filter((trial) => trial.case.args === handoutArguments).length;
    return new Array<Arguments>(Math.max(0, 10 - made)).fill(handoutArguments);
  };

  await run(telling);
  if (!(await coverCells(lab, chance))) await run(usual());
  await run(edges.filter((args) => firstEdges.includes(args.join())).filter(isNew));
  await run([...telling, ...edges.filter(isNew), ...usual()]);
  await lab.run(crowdedCases(smallOceans, chance, false));
}

/** For each size, the cells of a 3×3 ocean in which it has never started. */
export function uncoveredCells(lab: Lab): number[] {
  const layouts = lab.trials.flatMap(({ beginning }) => (beginning?.length === 9 ? beginning : []));
  const cells = Array.from({ length: 9 }, (_, cell) => cell);
  return sizes.map((size) => cells.filter((cell) => layouts.every((layout) => layout[cell] !== size)).length);
}

/** Asks for most of the size that has most cells left, until none has any, or the layouts come round again. */
async function coverCells(lab: Lab, chance: Chance): Promise<boolean> {
  const seen = new Set<string | undefined>();
  for (let runs = 0; runs < mostToCover && runs - seen.size < 2; runs++) {
    const left = uncoveredCells(lab);
    if (left.every((cells) => cells === 0)) return true;
    const wanted = left.indexOf(Math.max(...left));
    const [x = 1, y = 1, z = 1] = sizes.map((_, at) => (at === wanted ? 6 : 1));
    const [trial] = await lab.run(repeated([x, y, z, 3], 1, chance));
    seen.add(trial?.beginning);
  }
  return false;
}
