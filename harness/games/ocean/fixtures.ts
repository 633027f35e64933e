import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type Layout, seededLayout } from "../../../reference/ocean/layout.js";
import { printRun } from "../../../reference/ocean/print.js";
import { readings } from "../../../reference/ocean/reading.js";
import { endOf } from "../../../reference/ocean/simulate.js";
import { decodeText } from "../../files/decode-text.js";
import { InputError, messageOf } from "../../input-error.js";
import { listFiles } from "../../files/list-files.js";
import { parseArguments } from "./arguments.js";
import { parseLayout } from "./output/layout-file.js";

export interface Fixture {
  /** Its path in its folder, with no extension: `growth/third-meal`. */
  name: string;
  layout: Layout;
  /** A run of the reference from `X Y Z A SEED`. It pins the seeded generator, and programs are not steered to it. */
  seeded: boolean;
}

/** Every file in a folder is a fixture, but for goldens, Markdown and hidden files. */
export function readFixtures(folder: string): Fixture[] {
  const fixtures = new Map<string, Fixture>();
  for (const path of listFiles(folder)) {
    const extension = extname(path);
    if ([".golden", ".md"].includes(extension) || /(?:^|\/)\./.test(path)) continue;
    const file = join(folder, path);
    const name = path.slice(0, path.length - extension.length);
    if (fixtures.has(name))
      throw new InputError(`${file} would share its golden with another fixture. Rename one.`);
    const { text } = decodeText(readFileSync(file));
    const seeded = extension === ".seed";
    fixtures.set(name, { name, seeded, layout: seeded ? parseSeeded(text, file) : parseLayout(text, file) });
  }
  return [...fixtures.values()];
}

export function goldenOf({ layout }: Fixture): string {
  const sections = readings.map(
    (reading) => `# ${reading.turn}, ${reading.stop}\n${printRun(layout, endOf(layout, reading))}`,
  );
  return sections.join("\n");
}

const verified = new Map<string, Layout[]>();

/** The layouts to steer programs to, as last loaded. */
export function verifiedLayouts(folder: string): Layout[] {
  return verified.get(folder) ?? loadLayouts(folder);
}

/** Reads a folder anew. A golden that the reference contradicts would make any mark doubtful. */
export function loadLayouts(folder: string): Layout[] {
  const fixtures = readFixtures(folder).filter(({ seeded }) => !seeded);
  const present = new Set(listFiles(folder));
  for (const fixture of fixtures.filter(({ name }) => present.has(`${name}.golden`))) {
    const file = join(folder, `${fixture.name}.golden`);
    if (decodeText(readFileSync(file)).text !== goldenOf(fixture)) {
      throw new InputError(`${file} is stale. Run bigfish goldens to see how.`);
    }
  }
  const layouts = fixtures.map(({ layout }) => layout);
  verified.set(folder, layouts);
  return layouts;
}

function parseSeeded(text: string, file: string): Layout {
  const lines = text.split("\n");
  const index = lines.findIndex((line) => line.trim() !== "" && !line.startsWith("#"));
  const words = lines[index]?.trim().split(/\s+/) ?? [];
  try {
    if (words.length !== 5) throw new InputError("A seeded run is one line: X Y Z A SEED.");
    const { counts, side } = parseArguments(words.slice(0, 4));
    return seededLayout(counts, side, words[4] ?? "");
  } catch (error) {
    throw new InputError(`${file}, line ${Math.max(index, 0) + 1}: ${messageOf(error)}`);
  }
}
