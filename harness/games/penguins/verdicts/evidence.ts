import { cells, columnOf, inRows, type Position, rowOf } from "../../../../reference/penguins/board.js";
import type { Evidence, Grid } from "../../judgement.js";
import type { Exchange } from "../drive/session.js";
import type { Marks } from "../output/marks.js";
import { isNumber } from "../output/pieces.js";
import { screenLines } from "../output/screen.js";
import type { GameBreach } from "../referee/board-breach.js";

const mostLines = 30;

/** The board before, the board expected and the board printed, and then what was typed and said. */
export function evidenceOf(breach: GameBreach, marks: Marks = { player: "P", ai: "A" }): Evidence[] {
  const draw = (position?: Position): string[] | undefined =>
    position &&
    cells.map((cell) =>
      cell === position.player
        ? marks.player
        : cell === position.ai
          ? marks.ai
          : String(position.tiles[cell] ?? "."),
    );
  const [before, expected, shown] = [draw(breach.before), draw(breach.expected), breach.shown];
  const isGap = (symbol = ""): boolean =>
    !(isNumber(symbol) && Number(symbol) > 0) && !Object.values(marks).includes(symbol);
  const differing = (one?: readonly string[], other?: readonly string[]): number[] =>
    one && other
      ? cells.filter((cell) => one[cell] !== other[cell] && !(isGap(one[cell]) && isGap(other[cell])))
      : [];
  const changed = differing(expected ?? before, shown);

  const grids = [
    gridOf(expected || shown ? "before" : "the board", before, []),
    gridOf("expected", expected, shown ? changed : differing(before, expected)),
    gridOf("your board", shown, changed),
  ].flatMap((grid) => grid ?? []);
  const { defect, log, from } = breach;
  const evidence: Evidence[] = grids.length > 0 ? [{ kind: "grids", grids }] : [];
  if (log.length > 0) evidence.push(transcriptOf(log, from));
  if (defect?.at)
    evidence.push({ kind: "source", message: `The program ${defect.description}.`, ...defect.at });
  return evidence;
}

/** From the prompt before exchange `from`. A long reply is cut in the middle. */
export function transcriptOf(log: readonly Exchange[], from: number): Evidence {
  const prompt = screenLines(log[from - 1]?.reply.stdout ?? "").at(-1) ?? "";
  const said = (text: string): { from: "program"; text: string }[] =>
    text === "" ? [] : [{ from: "program", text }];
  const parts = log
    .slice(from, from + 8)
    .flatMap(({ line, reply }) => [
      ...(line === undefined ? [] : [{ from: "typed" as const, text: `${line ?? "(end of input)"}\n` }]),
      ...said(shortened(screenLines(reply.stdout))),
    ]);
  return {
    kind: "transcript",
    caption: from === 0 ? "From the start" : "What was typed, and what followed",
    parts: [...said(prompt), ...parts],
  };
}

function shortened(lines: readonly string[]): string {
  if (lines.length <= mostLines) return lines.join("\n");
  const [head, tail] = [lines.slice(0, mostLines / 3), lines.slice((-2 * mostLines) / 3)];
  return [...head, `[${lines.length - mostLines} lines left out]`, ...tail].join("\n");
}

function gridOf(
  caption: string,
  symbols: readonly string[] | undefined,
  marked: readonly number[],
): Grid | undefined {
  return (
    symbols && {
      caption,
      cells: inRows(symbols),
      marked: marked.map((cell) => [rowOf(cell), columnOf(cell)]),
    }
  );
}
