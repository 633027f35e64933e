import { join } from "node:path";
import {
  type Cell,
  cellAt,
  columnOf,
  isBorder,
  rowOf,
  type Start,
} from "../../../reference/penguins/board.js";
import { transcript } from "../../../reference/penguins/match.js";
import { InputError } from "../../input-error.js";
import { listFiles } from "../../files/list-files.js";
import { readText } from "../../files/read-text.js";

/** A scripted game: where the penguins start, and what the player types. */
export interface Script {
  start: Start;
  lines: string[];
}

export interface Fixture extends Script {
  /** Its path in its folder, with forward slashes and no extension. */
  name: string;
}

const extension = ".moves";

export async function readFixtures(folders: readonly string[]): Promise<Fixture[]> {
  const fixtures: Fixture[] = [];
  for (const folder of folders) {
    for (const path of listFiles(folder, (name) => name.endsWith(extension))) {
      const file = join(folder, path);
      fixtures.push({
        name: path.slice(0, -extension.length),
        ...parseScript(await readText(file, "the fixture"), file),
      });
    }
  }
  return fixtures;
}

/** Each fixture's golden is the transcript of its game against the reference. */
export async function goldens(folder: string): Promise<Map<string, string>> {
  const fixtures = await readFixtures([folder]);
  return new Map(fixtures.map(({ name, start, lines }) => [`${name}.golden`, transcript(start, lines)]));
}

/** `P ROW COLUMN` and `A ROW COLUMN`, counted from 1, and then a move on each line. `#` starts a comment line. */
export function parseScript(text: string, fileName: string): Script {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  const [player, ai] = ["P", "A"].map((mark, at) => {
    const [name, row, column, ...rest] = (lines[at] ?? "").split(/\s+/);
    const isPlace = name?.toUpperCase() === mark && rest.length === 0 && /^\d \d$/.test(`${row} ${column}`);
    const cell = isPlace ? cellAt(Number(row) - 1, Number(column) - 1) : undefined;
    if (cell !== undefined && isBorder(cell)) return cell;
    throw new InputError(
      `${fileName}: expected "${mark} ROW COLUMN" for a border tile, counted from 1, but found "${lines[at] ?? ""}".`,
    );
  }) as [Cell, Cell];
  if (player === ai) throw new InputError(`${fileName}: P and A start on the same tile.`);
  return { start: { player, ai }, lines: lines.slice(2) };
}

export function scriptText({ start, lines }: Script): string {
  const place = (cell: Cell): string => `${rowOf(cell) + 1} ${columnOf(cell) + 1}`;
  return [`P ${place(start.player)}`, `A ${place(start.ai)}`, ...lines, ""].join("\n");
}
