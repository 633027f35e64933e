import type { Person } from "./gradebook.js";
import { fold } from "./table/roster.js";

/** Finds people in a roster. More than one may answer to a key. */
export class Directory {
  readonly people: Person[];
  readonly #byKey = new Map<string, Set<Person>>();

  constructor(people: Person[]) {
    this.people = people;
    for (const person of people) {
      this.#add(`exact ${person.id}`, person);
      this.#add(`own ${idKey(person.id)}`, person);
      for (const id of person.otherIds) this.#add(`other ${idKey(id)}`, person);
      for (const id of [person.id, ...person.otherIds])
        this.#add(`mailbox ${idKey(/^(.*)@/.exec(id)?.[1] ?? "")}`, person);
      for (const key of nameKeys(person.name)) this.#add(`name ${key}`, person);
    }
  }

  /** By the id that the platform matches by. */
  byOwnId(id: string): Person[] {
    return firstFound(this.#find(`exact ${id}`), this.#find(`own ${idKey(id)}`));
  }

  byOtherId(id: string): Person[] {
    return this.#find(`other ${idKey(id)}`);
  }

  /** Failing all else, by the part of an email before its `@`. */
  byAnyId(id: string): Person[] {
    const people = new Set([...this.byOwnId(id), ...this.byOtherId(id)]);
    return firstFound([...people], this.#find(`mailbox ${idKey(id)}`));
  }

  /** `Lee Kim` fits both `Lee, Kim` and `Kim, Lee`. */
  byName(name: string): Person[] {
    return [...new Set(nameKeys(name).flatMap((key) => this.#find(`name ${key}`)))];
  }

  #add(key: string, person: Person): void {
    if (!key.endsWith(" ")) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(person));
  }

  #find(key: string): Person[] {
    return [...(this.#byKey.get(key) ?? [])];
  }
}

export function firstFound<Item>(...lists: Item[][]): Item[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** An id as it survives a spreadsheet, which drops a number's leading zeros, or adds `.0`. */
export function idKey(id: string): string {
  return id
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/^[#@']/, "")
    .replace(/^0*([1-9]\d*|0)(\.0+)?$/, "$1");
}

export function wordsOf(name: string): string[] {
  return name
    .split(/[\s,_-]+/)
    .map(fold)
    .filter(Boolean);
}

/** A name run together from any of its words on, as Canvas writes "First Last"; and its words in any order, for "Last, First". */
function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  const runs = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
  return [...runs, words.toSorted().join(" ")];
}
