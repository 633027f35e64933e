import { count, grouped } from "../count.js";
import { printable } from "../report/printable.js";
import type { Likeness, Pair } from "./protocol.js";

// The terminal and the marking page say these alike.

export function percent(similarity: number): string {
  return `${Math.floor(100 * similarity + 1e-6)}%`;
}

export function summaryOf({ compared, earlier, min, pairs, starter }: Likeness): string {
  const others = earlier > 0 ? `, and ${grouped(earlier)} of earlier terms` : "";
  const found =
    pairs.length === 0 ? "No pair is" : `${count(pairs.length, "pair")} ${pairs.length === 1 ? "is" : "are"}`;
  const given = starter.length > 0 ? `the starter code in ${printable(starter.join(", "))}, and ` : "";
  return (
    `Compared ${count(compared, "program")}${others}. ${found} ${percent(min)} alike or more. ` +
    `That leaves out ${given}code that much of the class shares.`
  );
}

export function nameOf(id: string, { names }: Likeness): string {
  return printable(Object.hasOwn(names, id) ? `${names[id]} (${id})` : id);
}

/** What is known of a pair besides its code. */
export function remarksOn({ faults, doubt }: Pair): string[] {
  const shared = faults.map(({ rule, fault, programs }) => {
    const others = programs === 2 ? "no other program has" : `only ${grouped(programs)} programs have`;
    return `Both break ${rule} by a fault that ${others}: ${printable(fault)}.`;
  });
  return doubt === undefined ? shared : [...shared, doubt];
}
