import { cells, columnOf, inRows, type Position, rowOf } from "../../../../reference/penguins/board.js";
import type { Evidence, Grid } from "../../judgement.js";
import type { Marks } from "../output/marks.js";
import { isNumber } from "../output/pieces.js";
import { screenLines } from "../output/screen.js";
import type { Exchange, GameBreach } from "../referee/played-game.js";

/** How the program draws its penguins, and numbers its rows and columns. */
export type Drawing = { marks: Marks } & Pick<Grid, "rowLabels" | "columnLabels">;

const mostLines = 30;

/** The board before, the board expected and the board printed, and then what was typed and said. */
export function evidenceOf(breach: GameBreach, drawing?: Drawing): Evidence[] {
  const { marks, ...labels } = drawing ?? { marks: { player: "P", ai: "A" } };
  const draw = ({ player, ai, tiles }: Position): string[] =>
    tiles
      .map((value) => String(value ?? "."))
      .with(ai, marks.ai)
      .with(player, marks.player);
  const [before, expected] = [breach.before, breach.expected].map((position) => position && draw(position));
  const { shown, defect, log, from } = breach;
  const isGap = (symbol = ""): boolean =>
    !(isNumber(symbol) && Number(symbol) > 0) && !Object.values(marks).includes(symbol);
  const differing = (one?: readonly string[], other?: readonly string[]): number[] =>
    one && other ? cells.filter((at) => one[at] !== other[at] && !(isGap(one[at]) && isGap(other[at]))) : [];
  const changed = differing(expected ?? before, shown);
  const grid = (caption: string, symbols: readonly string[] | undefined, marked: number[]): Grid[] =>
    symbols
      ? [
          {
            caption,
            cells: inRows(symbols),
            marked: marked.map((at) => [rowOf(at), columnOf(at)]),
            ...labels,
          },
        ]
      : [];

  const grids = [
    ...grid(expected || shown ? "before" : "the board", before, []),
    ...grid("should be", expected, shown ? changed : differing(before, expected)),
    ...grid("yours", shown, changed),
  ];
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
  const caption = from === 0 ? "From the start" : "What was typed, and what followed";
  return { kind: "transcript", caption, parts: [...said(prompt), ...parts] };
}

function shortened(lines: readonly string[]): string {
  if (lines.length <= mostLines) return lines.join("\n");
  const [head, tail] = [lines.slice(0, mostLines / 3), lines.slice((-2 * mostLines) / 3)];
  return [...head, `[${lines.length - mostLines} lines left out]`, ...tail].join("\n");
}
