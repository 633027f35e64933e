import { fingerprintOf } from "../../files/fingerprint.js";
import type { Override, RubricItem, Stamp } from "./override.js";

/** An entry of an overrides file, with the file that it is in. One written by hand gets an id from its content. */
export type Filed<Entry> = Entry & { id: string; origin: string };

export type Decision = Filed<Override>;

/** What is left of several entries that set the same thing. */
export interface Standing<Entry> {
  /** Those that nobody overruled. The last one counts. */
  entries: Entry[];
  /** They disagree, and their makers did not see each other's. */
  clash: boolean;
}

export function filed<Entry extends Stamp>(entry: Entry, origin: string): Filed<Entry> {
  return { ...entry, id: entry.id ?? fingerprintOf(entry).slice(0, 8), origin };
}

/** The ids of the entries that were taken back. */
export function undoneIn(overrides: readonly Override[]): Set<string> {
  return new Set(overrides.flatMap(({ undo }) => undo ?? []));
}

/** `entries` all set one thing, in the order of their files. `valueOf` tells what each sets it to. */
export function standing<Entry extends Filed<Stamp>>(
  entries: readonly Entry[],
  valueOf: (entry: Entry) => unknown,
  undone: ReadonlySet<string> = new Set(),
): Standing<Entry> {
  const live = entries.filter(({ id }) => !undone.has(id));
  const replaced = new Set(live.flatMap(({ replaces = [] }) => replaces));
  // A set's loop also visits what is added to it, so this follows a chain through entries that were undone.
  for (const id of replaced) {
    for (const earlier of entries.find((entry) => entry.id === id)?.replaces ?? []) replaced.add(earlier);
  }
  const left = live.filter(
    (entry, at) => !replaced.has(entry.id) && !live.slice(at + 1).some((later) => follows(later, entry)),
  );
  return { entries: left, clash: new Set(left.map((entry) => JSON.stringify(valueOf(entry)))).size > 1 };
}

/** Whoever writes in a file by hand has seen what stands above. */
function follows(later: Filed<Stamp>, entry: Filed<Stamp>): boolean {
  if (later.id === entry.id) return true;
  return later.origin === entry.origin && (later.at === undefined || entry.at === undefined);
}

/** Each item's standing wordings, by its name, in the order in which the items were made. */
export type Rubric = Map<string, Standing<Filed<RubricItem>>>;

export function rubricFrom(items: readonly Filed<RubricItem>[]): Rubric {
  return new Map(
    [...new Set(items.map(({ item }) => item))].map((name) => [
      name,
      standing(
        items.filter(({ item }) => item === name),
        ({ rule, points, comment, removed = false }) => [rule, points, comment, removed],
      ),
    ]),
  );
}

/** The item as it now reads, unless it was removed. */
export function itemIn(rubric: Rubric, name: string): Filed<RubricItem> | undefined {
  const item = rubric.get(name)?.entries.at(-1);
  return item?.removed ? undefined : item;
}

/** The items that an override gives, less any that were removed. */
export function itemsOf(override: Override | undefined, rubric: Rubric): RubricItem[] {
  return (override?.items ?? []).flatMap((name) => itemIn(rubric, name) ?? []);
}
