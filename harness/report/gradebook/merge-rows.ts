import type { Person } from "./gradebook.js";
import { isExcuse, isMarked } from "./held-marks.js";
import { fold } from "./table/roster.js";

/** A student who has a row in each of their sections is one person. Namesakes with no ids stay two. */
export function mergeRows(rows: Person[]): Person[] {
  const people = new Map<string | Person, Person>();
  for (const row of rows) {
    const hasId = [row.id, ...row.otherIds].some((id) => id !== "");
    const key = hasId ? JSON.stringify([row.id || row.otherIds, fold(row.name)]) : row;
    const earlier = people.get(key);
    people.set(key, earlier ? merged(earlier, row) : row);
  }
  return [...people.values()];
}

function merged(first: Person, second: Person): Person {
  const marks = [...new Set([first.current, second.current])].filter(isMarked);
  return {
    ...first,
    otherIds: [...first.otherIds, ...second.otherIds],
    teams: [...(first.teams ?? []), ...(second.teams ?? [])],
    current: marks.find(isExcuse) ?? marks.join(" and "),
  };
}
