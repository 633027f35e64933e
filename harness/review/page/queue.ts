import { searchWords } from "../../report/html/search-words.js";
import type { ClassView, FaultView, Row } from "../protocol.js";
import type { Filter } from "./state.js";

export const kinds: Record<string, { label: string; holds: (row: Row) => boolean }> = {
  all: { label: "Everyone", holds: () => true },
  look: { label: "Need a look", holds: ({ look }) => look.length > 0 },
  unmarked: { label: "Wait for a mark", holds: ({ unmarked }) => unmarked.length > 0 },
  late: { label: "Late", holds: ({ late }) => late === true },
};

export function faultKey({ rule, fault }: FaultView): string {
  return `${rule}: ${fault}`;
}

export function isDone({ look, unmarked }: Row): boolean {
  return look.length + unmarked.length === 0;
}

/** The ids of those who pass the filter: first who needs a look, then who waits for a mark. */
export function queueOf({ students, faults }: ClassView, { show, search }: Filter): string[] {
  const sharing = new Set(faults.find((fault) => faultKey(fault) === show)?.students.map(({ id }) => id));
  const holds = kinds[show]?.holds ?? (({ id }: Row) => sharing.has(id));
  const wanted = searchWords(search);
  const isFound = ({ id, name }: Row): boolean => {
    const words = wanted.length > 0 ? searchWords(`${name} ${id}`) : [];
    return wanted.every((part) => words.some((word) => word.includes(part)));
  };
  const rank = (row: Row): number => (row.look.length > 0 ? 0 : isDone(row) ? 2 : 1);
  return students
    .filter((row) => holds(row) && isFound(row))
    .sort((one, other) => rank(one) - rank(other))
    .map(({ id }) => id);
}
