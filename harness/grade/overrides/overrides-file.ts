import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isMap, isScalar, isSeq, stringify } from "yaml";
import { readText } from "../../files/read-text.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { YamlFile } from "../yaml/yaml-file.js";
import { type Overrides, overridesSchema } from "./override.js";
import type { Decision } from "./standing.js";

/** Where a path that an override gives leads. */
export function pathFrom({ origin }: Pick<Decision, "origin">, path: string): string {
  return resolve(dirname(origin), path.replaceAll("\\", "/"));
}

const empty = "version: 1\n";

/**
 * A file of overrides, which people edit too. Entries are only ever added to it. Parsing thousands of them takes
 * seconds, so where the text has only grown since it was last read, only the new part is parsed.
 */
export class OverridesFile {
  #content: Overrides = { overrides: [], rubric: [] };
  #text = "";
  /** What stands before each dash, if the text ends in a list of overrides that can simply go on. */
  #indent: string | undefined;

  constructor(readonly path: string) {}

  /** A file that does not exist yet is empty. */
  async read(): Promise<Overrides> {
    const text = existsSync(this.path) ? await readText(this.path, "the file") : empty;
    if (text !== this.#text && !this.#readOn(text)) {
      const file = new YamlFile(this.path, text);
      this.#content = file.parse(overridesSchema);
      this.#indent = indentOfLastList(file, text);
    }
    this.#text = text;
    return this.#content;
  }

  /** The file as it was last read, to name the line of a mistake. */
  get yaml(): YamlFile {
    return new YamlFile(this.path, this.#text);
  }

  /** Writes all of `more` or none of it. The file keeps its comments. */
  async append(more: Overrides): Promise<void> {
    await this.read();
    const text =
      this.#indent !== undefined && more.rubric.length === 0
        ? this.#text + stringify(more.overrides).replace(/^(?=.)/gm, this.#indent)
        : this.#rewritten(more);
    await writeAtomically(this.path, text, { flush: true });
  }

  #readOn(text: string): boolean {
    const rest = text.slice(this.#text.length);
    if (this.#indent === undefined || !text.startsWith(this.#text) || !rest.startsWith(`${this.#indent}- `)) {
      return false;
    }
    try {
      const more = `overrides:\n${rest}`;
      const file = new YamlFile(this.path, more);
      const { overrides } = file.parse(overridesSchema.pick({ overrides: true }));
      this.#content = { ...this.#content, overrides: [...this.#content.overrides, ...overrides] };
      this.#indent = indentOfLastList(file, more);
      return true;
    } catch {
      // Reading it whole names the right line.
      return false;
    }
  }

  #rewritten(more: Overrides): string {
    const file = this.yaml;
    file.parse(overridesSchema);
    const { document } = file;
    for (const key of ["rubric", "overrides"] as const) {
      const list = document.get(key);
      if (more[key].length === 0) continue;
      if (isSeq(list)) {
        list.flow = false;
        for (const entry of more[key]) list.add(document.createNode(entry));
      } else {
        document.set(key, document.createNode(more[key]));
      }
    }
    if (isMap(document.contents)) {
      document.contents.items.sort((a, b) => Number(isOverridesKey(a.key)) - Number(isOverridesKey(b.key)));
    }
    return document.toString();
  }
}

function indentOfLastList({ document }: YamlFile, text: string): string | undefined {
  const { key, value } = (isMap(document.contents) && document.contents.items.at(-1)) || {};
  if (!isOverridesKey(key) || !isSeq(value) || value.flow || !value.range) return undefined;
  if (document.directives?.docEnd || !text.endsWith("\n")) return undefined;
  const indent = text.slice(text.lastIndexOf("\n", value.range[0]) + 1, value.range[0]);
  return /^ *$/.test(indent) ? indent : undefined;
}

function isOverridesKey(key: unknown): boolean {
  return isScalar(key) ? key.value === "overrides" : key === "overrides";
}
