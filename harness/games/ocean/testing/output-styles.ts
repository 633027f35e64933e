import fc from "fast-check";
import { type Layout, rowsOf, sideOf } from "../../../../reference/ocean/layout.js";

/** One way in which a beginner might draw an ocean. */
export interface Drawing {
  water: string;
  frame: readonly [left: string, between: string, right: string];
  width: number;
  lowerCase: boolean;
  labels: "none" | "from 0" | "from 1" | "Row n:";
  rule: string;
  colour: boolean;
}

export const drawings: fc.Arbitrary<Drawing> = fc.record({
  water: fc.constantFrom("__", "_", ".", "-", "--", "~", "0", "null", " ", "\0", "*", "o", "·"),
  frame: fc.constantFrom<Drawing["frame"]>(
    ["| ", " | ", " |"],
    ["|", "|", "|"],
    ["", " | ", ""],
    ["", " | ", " | "],
    ["| ", " | ", " "],
    ["| ", " || ", " |"],
    ["│ ", " │ ", " │"],
    ["[", "][", "]"],
    ["[", "] [", "] "],
    ["[", ", ", "]"],
    ["{ ", " ", " }"],
    ["| ", " ", " |"],
    ["", ",", ""],
    ["", ", ", ", "],
    ["", " : ", " : "],
    ["", "\t", "\t"],
    ["|", "\t|", "\t|"],
    ["", " ", " "],
    ["", " ", ""],
    ["", "", ""],
    ["#", "", "#"],
  ),
  width: fc.constantFrom(1, 1, 2, 3),
  lowerCase: fc.boolean(),
  labels: fc.constantFrom<Drawing["labels"]>("none", "none", "from 0", "from 1", "Row n:"),
  rule: fc.constantFrom("", "", "+---", "----", "====", "────"),
  colour: fc.boolean(),
});

export function draw(
  layout: Layout,
  { water, frame, width, lowerCase, labels, rule, colour }: Drawing,
): string {
  const [left, between, right] = frame;
  const side = sideOf(layout);
  const first = labels === "from 1" ? 1 : 0;
  const cell = (mark: string): string => {
    const text = (mark === "." ? water : lowerCase ? mark.toLowerCase() : mark).padEnd(width);
    return colour && mark !== "." ? `\x1b[31m${text}\x1b[0m` : text;
  };
  const label = (row: number): string =>
    labels === "none" ? "" : labels === "Row n:" ? `Row ${row}: ` : `${String(row + first).padStart(2)} `;

  const ruled = rule === "" ? [] : [rule.repeat(side) + rule.charAt(0)];
  const columns = labels.startsWith("from")
    ? [`    ${Array.from({ length: side }, (_, at) => at + first).join("  ")}`]
    : [];
  const rows = rowsOf(layout).flatMap((row, at) => [
    label(at) + left + Array.from(row, cell).join(between) + right,
    ...ruled,
  ]);
  return [...columns, ...ruled, ...rows, ""].join("\n");
}
