import type { SourceLine, Watch } from "../../../../run/program.js";
import type { Place } from "../../../judgement.js";
import type { Lab, Trial } from "../../drive/lab.js";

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
}

/** A line on which some edit helps. `worth` is 1 if it mends all that was tried, and spoils nothing. */
export type Mended = Place & { worth: number };

const mostEdits = 500;
const mostSurvivors = 40;
const mostProofs = 5;

/** Makes one small change at a time, and sees which mend the fault. The best come first, a line once. */
export async function tryEdits(lab: Lab, { lines, failing, passing, proof }: EditSearch): Promise<Mended[]> {
  const all = lab.codeMap()?.edits ?? [];
  const order = new Map(lines.map((line, at) => [keyOf(line), at] as const).reverse());
  const rank = (edit: number): number => order.get(keyOf(all[edit])) ?? Infinity;
  const edits = [...all.keys()]
    .filter((edit) => rank(edit) < Infinity)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, mostEdits);

  const first = await sharesHeld(lab, edits, failing.slice(0, 1));
  const survivors = edits.filter((_, at) => first[at] === 1).slice(0, mostSurvivors);
  const [mended, kept] = [
    await sharesHeld(lab, survivors, failing),
    await sharesHeld(lab, survivors, passing),
  ];
  const scored = survivors
    .map((edit, at) => ({ edit, worth: (mended[at] ?? 0) * (kept[at] ?? 0) ** 2 }))
    .sort((a, b) => b.worth - a.worth);

  const best = new Map<string, Mended>();
  let proofsLeft = mostProofs;
  for (const { edit, worth } of scored) {
    const { file = "", line = 0 } = all[edit] ?? {};
    const known = best.get(keyOf({ file, line }));
    if (known?.proved) continue;
    const proved =
      proof !== undefined && worth === 1 && proofsLeft-- > 0 && (await allHold(lab, edit, proof));
    if (proved || known === undefined) best.set(keyOf({ file, line }), { file, line, proved, worth });
  }
  return [...best.values()].sort((a, b) => Number(b.proved) - Number(a.proved) || b.worth - a.worth);
}

export function keyOf(place: SourceLine | undefined): string {
  return `${place?.line} ${place?.file}`;
}

/** For each edit, the share of the checks that hold under it. */
async function sharesHeld(lab: Lab, edits: readonly number[], checks: readonly Check[]): Promise<number[]> {
  const trials = await lab.watch(
    edits.flatMap((edit) => checks.map(({ like, cut }) => ({ like, watch: { cut, edit } }))),
  );
  return edits.map((_, at) => {
    const held = checks.filter((check, index) => {
      const trial = trials[at * checks.length + index];
      return trial !== undefined && check.holds(trial);
    });
    return checks.length === 0 ? 1 : held.length / checks.length;
  });
}

/** A few at first, since most edits that fail do so soon. */
async function allHold(lab: Lab, edit: number, checks: readonly Check[]): Promise<boolean> {
  for (let [from, size] = [0, 30]; from < checks.length; from += size, size *= 4) {
    const [share] = await sharesHeld(lab, [edit], checks.slice(from, from + size));
    if (share !== 1) return false;
  }
  return true;
}
