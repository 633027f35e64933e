import { type Layout, rowsOf, sideOf, water } from "../../../../reference/ocean/layout.js";
import { printLayout } from "../../../../reference/ocean/print.js";
import type { Evidence, Grid } from "../../judgement.js";
import type { Run } from "../faults/explanation.js";
import type { Arguments } from "../drive/trial.js";

/** Marks the cells that differ from `other`. */
export function picture(caption: string, layout: Layout, other = layout): Grid {
  const side = sideOf(layout);
  return {
    caption,
    cells: rowsOf(layout).map((row) => Array.from(row, (cell) => (cell === water ? "" : cell))),
    marked: Array.from(layout).flatMap((cell, at): Grid["marked"] =>
      cell === other[at] ? [] : [[Math.floor(at / side), at % side]],
    ),
  };
}

/** BEGINNING, the expected END and theirs, side by side. */
export function comparison({ beginning, end }: Run, expected: Layout): Evidence[] {
  const grids = [
    picture("BEGINNING", beginning),
    picture("expected END", expected, end),
    picture("your END", end, expected),
  ];
  const diff = {
    kind: "diff",
    caption: "END",
    expected: printLayout(expected),
    actual: printLayout(end),
  } as const;
  return expected === end ? [{ kind: "grids", grids }] : [{ kind: "grids", grids }, diff];
}

export function text(sentence: string): Evidence {
  return { kind: "text", text: sentence };
}

export function showArguments(args: Arguments): string {
  return `the arguments ${args.join(" ")}`;
}
