import type { Compiled } from "./compiler-process.js";
import type { PlannedUnit } from "./plan-build.js";

/** An import that javac cannot find, and whose name the file does not use. */
export interface IdleImport {
  unit: number;
  start: number;
  statement: string;
  /** What it imports: `javafx.util.Pair`. */
  name: string;
}

const importStatement = /\bimport\s+(?:static\s+)?((?:[\w$]+\.)*([\w$]+|\*))\s*;/g;

/** Editors add these as a student types. Whether one with a `*` is used, only compiling without it tells. */
export function idleImports(units: readonly PlannedUnit[], { errors }: Compiled): IdleImport[] {
  return units.flatMap(({ text, tokens }, unit) => {
    const offsets = errors.filter((error) => error.unit === unit).map(({ offset }) => offset);
    if (offsets.length === 0) return [];
    const isUsed = (last: string): boolean =>
      last !== "*" && tokens.some((token, at) => token === last && tokens[at - 1] !== ".");
    return [...text.matchAll(importStatement)]
      .filter(({ 0: whole, index }) => offsets.some((at) => at >= index && at < index + whole.length))
      .filter(([, , last = ""]) => !isUsed(last))
      .map(({ 0: statement, 1: name = "", index: start }) => ({ unit, start, statement, name }));
  });
}

/** Everything else stays where it was. */
export function withoutImports(units: readonly PlannedUnit[], idle: readonly IdleImport[]): PlannedUnit[] {
  const blank = (text: string, { start, statement }: IdleImport): string =>
    text.slice(0, start) + statement.replace(/./g, " ") + text.slice(start + statement.length);
  return units.map((file, at) => ({
    ...file,
    text: idle.filter(({ unit }) => unit === at).reduce(blank, file.text),
  }));
}
