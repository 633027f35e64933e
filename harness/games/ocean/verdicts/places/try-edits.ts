import type { SourceLine, Watch } from "../../../../run/program.js";
import type { Place } from "../../../judgement.js";
import type { Lab } from "../../drive/lab.js";
import type { Trial } from "../../drive/trial.js";
import { spotsIn } from "../../drive/watching/visits.js";

/** A run to make with an edit, and what it must then show. */
export interface Check {
  like: Trial;
  cut?: Watch["cut"];
  holds(trial: Trial): boolean;
}

export interface EditSearch {
  /** The lines to try edits on, the likeliest first. */
  lines: readonly SourceLine[];
  /** These fail as the program stands. The first is tried with every edit. */
  failing: readonly Check[];
  /** These hold as it stands. */
  passing: readonly Check[];
  /** An edit under which all of these hold proves its line. Without them, none does. */
  proof?: readonly Check[];
  mostEdits?: number;
}

/** A line on which some edit helps. `worth` is 1 if it mends all that was tried, and spoils nothing. */
export type Mended = Place & { worth: number };

/** For all the rules of one program. */
export const editsInAll = 200;
/** Each edit has the program loaded anew, so they are tried a few at a time, until one mends all. */
const editsAtOnce = 50;
const mostSurvivors = 8;
const mostProofs = 5;

/** Makes one small change at a time, and sees which mend the fault. The best come first, a line once. */
export async function tryEdits(lab: Lab, search: EditSearch): Promise<Mended[]> {
  const { failing, passing, proof, mostEdits = editsInAll } = search;
  const all = lab.codeMap()?.edits ?? [];
  const edits = (await editsInReach(lab, search)).slice(0, mostEdits);

  const best = new Map<string, Mended>();
  let proofsLeft = mostProofs;
  const isFound = ({ proved, worth }: Mended): boolean => (proof === undefined ? worth === 1 : proved);
  for (let from = 0; from < edits.length && ![...best.values()].some(isFound); from += editsAtOnce) {
    const some = edits.slice(from, from + editsAtOnce);
    const first = await checksHeld(lab, some, failing.slice(0, 1));
    const survivors = some.filter((_, at) => first[at]?.[0]).slice(0, mostSurvivors);
    const held = await checksHeld(lab, survivors, [...failing.slice(1), ...passing]);
    const scored = survivors.map((edit, at) => {
      const results = [true, ...(held[at] ?? [])];
      return {
        edit,
        worth: shareOf(results.slice(0, failing.length)) * shareOf(results.slice(failing.length)) ** 2,
      };
    });

    for (const { edit, worth } of scored.sort((a, b) => b.worth - a.worth)) {
      const { file = "", line = 0 } = all[edit] ?? {};
      const known = best.get(keyOf({ file, line }));
      if (known?.proved) continue;
      const proved =
        proof !== undefined && worth === 1 && proofsLeft-- > 0 && (await allHold(lab, edit, proof));
      if (proved || worth > (known?.worth ?? -1))
        best.set(keyOf({ file, line }), { file, line, proved, worth });
    }
  }
  return [...best.values()].sort((a, b) => Number(b.proved) - Number(a.proved) || b.worth - a.worth);
}

export function keyOf(place: SourceLine | undefined): string {
  return `${place?.line} ${place?.file}`;
}

/** The edits that could mend the first failing run, since it reaches their lines. The likeliest come first. */
async function editsInReach(lab: Lab, { lines, failing: [first] }: EditSearch): Promise<number[]> {
  const { edits = [], spots = [] } = lab.codeMap() ?? {};
  if (first === undefined || edits.length === 0) return [];
  const [logged] = await lab.watch([{ like: first.like, watch: { cut: first.cut, log: true } }]);
  const reached = new Set(spotsIn(logged?.outcome.log ?? new Int32Array()).map((spot) => keyOf(spots[spot])));
  const order = new Map(
    [...new Set(lines.map(keyOf))].filter((key) => reached.has(key)).map((key, at) => [key, at]),
  );
  return edits
    .map((place, edit) => ({ edit, rank: ((order.get(keyOf(place)) ?? Infinity) + 1) * (place.odds ?? 1) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ edit }) => edit);
}

/** For each edit, whether each of the checks holds under it. */
async function checksHeld(
  lab: Lab,
  edits: readonly number[],
  checks: readonly Check[],
): Promise<boolean[][]> {
  const trials = await lab.watch(
    edits.flatMap((edit) => checks.map(({ like, cut }) => ({ like, watch: { cut, edit } }))),
  );
  return edits.map((_, at) =>
    checks.map((check, index) => {
      const trial = trials[at * checks.length + index];
      return trial !== undefined && check.holds(trial);
    }),
  );
}

function shareOf(held: readonly boolean[]): number {
  return held.length === 0 ? 1 : held.filter(Boolean).length / held.length;
}

/** A few at first, since most edits that fail do so soon. */
async function allHold(lab: Lab, edit: number, checks: readonly Check[]): Promise<boolean> {
  for (let [from, size] = [0, 30]; from < checks.length; from += size, size *= 4) {
    const [held = []] = await checksHeld(lab, [edit], checks.slice(from, from + size));
    if (held.includes(false)) return false;
  }
  return true;
}
