import { addedBy } from "../grade/overrides/adjustments.js";
import type { Decision } from "../grade/overrides/standing.js";
import { fileNamer } from "../grade/file-names.js";
import type { Results } from "../grade/results.js";
import type { Entry } from "./record.js";
import { isInShard } from "./shards.js";

export interface Owned {
  /** With an entry for each student who was only added, and none for one whose adding was undone. */
  entries: Entry[];
  /** By student's id. */
  decisionsOf: Map<string, Decision[]>;
  /** Overrides that are about nobody here. */
  strays: Decision[];
}

/**
 * Gives each override to its student. It may name an id that an earlier release gave them, which may now be
 * another's; the sources that it was made for then tell whose it is.
 */
export function findOwners(
  entries: readonly Entry[],
  decisions: readonly Decision[],
  shard: Results["shard"],
): Owned {
  const called = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const id of [entry.student.id, ...(entry.student.formerIds ?? [])]) {
      called.set(id, [...(called.get(id) ?? []), entry]);
    }
  }
  const decisionsOf = new Map<string, Decision[]>();
  for (const decision of decisions) {
    for (const [id, theirs] of ownersOf(decision, called.get(decision.student) ?? [])) {
      decisionsOf.set(id, [...(decisionsOf.get(id) ?? []), theirs]);
    }
  }

  const isAdded = (id: string): boolean => addedBy(decisionsOf.get(id) ?? []) !== undefined;
  const known = new Set(entries.map(({ student }) => student.id));
  const fresh = [...decisionsOf.keys()].filter((id) => !known.has(id) && isAdded(id));
  const fileNameOf = fileNamer(fresh.length > 0 ? [...known, ...fresh] : []);
  const all = [
    ...entries.filter(({ student, handIn, resultOnly }) => handIn ?? resultOnly ?? isAdded(student.id)),
    ...fresh
      .filter((id) => shard === undefined || isInShard(id, shard))
      .map((id) => ({ student: { id, name: id, platformIds: {} }, fileName: fileNameOf(id), copies: {} })),
  ];
  const present = new Set(all.map(({ student }) => student.id));
  const strays = [...decisionsOf].flatMap(([id, theirs]) =>
    present.has(id) || theirs.some(({ handIn }) => handIn) ? [] : theirs,
  );
  return { entries: all, decisionsOf, strays };
}

/** Each owner's id, and the override with the fingerprint that their hand-in has now. */
function ownersOf(decision: Decision, candidates: readonly Entry[]): [string, Decision][] {
  const fits = ({ handIn }: Entry): boolean =>
    [handIn?.fingerprint, handIn?.formerFingerprint].includes(decision.sources);
  const likely = candidates.some(fits) ? candidates.filter(fits) : candidates;
  const exact = likely.filter(({ student }) => student.id === decision.student);
  if (likely.length === 0) return [[decision.student, decision]];
  return (exact.length > 0 ? exact : likely).map((entry) => [
    entry.student.id,
    { ...decision, sources: (fits(entry) && entry.handIn?.fingerprint) || decision.sources },
  ]);
}
