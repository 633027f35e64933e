import type { Entrant } from "./entrants.js";
import { doubtAbout } from "./kin.js";
import type { Pair, SharedFault } from "./protocol.js";
import type { Ranked, Ranking } from "./ranking.js";

export interface Program extends Ranked {
  entrant: Entrant;
  /** See `kinMarks`. */
  kin: string[];
}

/** Each program lists only its closest, or a solution that half a large class has would give a million pairs. */
export const mostPartners = 50;

/** A fault is rare if no more than this share of the graded programs have it, besides the pair and its near copies. */
const rareShare = 0.05;

/** The pairs among the programs of one language, and how many programs have more partners than are listed. */
export function pairsAmong(
  programs: readonly Program[],
  ranking: Ranking,
  min: number,
): { pairs: Pair[]; crowded: number } {
  const rareFaults = rareFaultFinder(programs, ranking.families);
  const pairs = new Map<number, Pair>();
  let crowded = 0;
  for (const [at, program] of programs.entries()) {
    if (!program.isCurrent) continue;
    const partners = ranking.similaritiesOf(at).flatMap((exact, other) => {
      const similarity = Math.round(1000 * exact) / 1000;
      if (similarity < min || similarity === 0 || other === at) return [];
      return programs[other]?.kin.some((mark) => program.kin.includes(mark)) ? [] : { other, similarity };
    });
    if (partners.length > mostPartners) crowded += 1;
    partners.sort((one, other) => other.similarity - one.similarity);
    for (const { other, similarity } of partners.slice(0, mostPartners)) {
      // The class itself comes first among the programs.
      const [first, second] = [Math.min(at, other), Math.max(at, other)];
      const [a, b] = [programs[first]?.entrant, programs[second]?.entrant];
      if (a === undefined || b === undefined) continue;
      const pair = {
        a: a.id,
        b: b.id,
        similarity,
        faults: rareFaults(first, second),
        doubt: doubtAbout(a, b),
      };
      pairs.set(first * programs.length + second, pair);
    }
  }
  return { pairs: [...pairs].sort(([one], [other]) => one - other).map(([, pair]) => pair), crowded };
}

function rareFaultFinder(
  programs: readonly Program[],
  families: readonly number[],
): (one: number, other: number) => SharedFault[] {
  const faults = new Map<string, { shared: SharedFault; byFamily: Map<number | undefined, number> }>();
  const faultsOf = programs.map(({ entrant }, at) =>
    (entrant.faults ?? []).map(({ rule, fault }) => {
      const key = JSON.stringify([rule, fault]);
      const known = faults.get(key) ?? { shared: { rule, fault, programs: 0 }, byFamily: new Map() };
      faults.set(key, known);
      known.shared.programs += 1;
      known.byFamily.set(families[at], (known.byFamily.get(families[at]) ?? 0) + 1);
      return known;
    }),
  );
  const judged = programs.filter(({ entrant }) => entrant.faults).length;
  return (one, other) =>
    (faultsOf[one] ?? []).flatMap((known) => {
      if (!faultsOf[other]?.includes(known)) return [];
      const near = [...new Set([families[one], families[other]])].map(
        (family) => known.byFamily.get(family) ?? 0,
      );
      const others = near.reduce((left, theirs) => left - theirs, known.shared.programs);
      return others <= Math.round(rareShare * judged) ? known.shared : [];
    });
}
