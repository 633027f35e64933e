import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "../../input-error.js";
import { readText } from "../../files/read-text.js";
import { describeIssue, type Mistake } from "./describe-issue.js";
import { repair } from "./repair.js";

/** A YAML file that a person wrote. Every complaint about it names its line. */
export class YamlFile {
  readonly document: Document;
  readonly #lines = new LineCounter();

  static async read(path: string): Promise<YamlFile> {
    return new YamlFile(path, await readText(path, "the file"));
  }

  constructor(
    readonly path: string,
    text: string,
  ) {
    // Text copied from a web page is often indented with no-break spaces, which YAML reads as letters.
    this.document = parseDocument(text.replaceAll("\u00a0", " "), {
      lineCounter: this.#lines,
      prettyErrors: false,
    });
    const [error] = this.document.errors;
    if (error !== undefined) {
      const cause = error.code === "MULTIPLE_DOCS" ? "A second document starts here" : error.message;
      throw new InputError(this.#at(error.pos[0], `This is not valid YAML. ${cause}.`));
    }
    visit(this.document, {
      Alias: (_, alias, ancestors) => {
        if (!ancestors.some((node) => node === alias.resolve(this.document))) return;
        throw new InputError(this.#at(alias.range?.[0] ?? 0, `*${alias.source} refers to itself.`));
      },
    });
  }

  /** The file's content, or an `InputError` that lists its mistakes. */
  parse<Value>(schema: z.ZodType<Value>): Value {
    for (;;) {
      const result = schema.safeParse(this.#content(), { reportInput: true });
      if (result.success) return result.data;
      const { issues } = result.error;
      if (issues.some((issue) => repair(this.document, issue))) continue;
      throw this.refuse(...issues.flatMap((issue) => describeIssue(issue, schema)));
    }
  }

  refuse(...mistakes: Mistake[]): InputError {
    const located = mistakes.map(({ path, message }) => ({ offset: this.#offsetOf(path), message }));
    located.sort((a, b) => a.offset - b.offset);
    return new InputError(located.map(({ offset, message }) => this.#at(offset, message)).join("\n"));
  }

  #content(): unknown {
    try {
      return this.document.toJS() ?? {};
    } catch (error) {
      throw new InputError(`${this.path}: This is not valid YAML. ${messageOf(error)}.`);
    }
  }

  #at(offset: number, message: string): string {
    return `${this.path}, line ${Math.max(1, this.#lines.linePos(offset).line)}: ${message}`.trimEnd();
  }

  /** Where the deepest part of `path` that exists is written. */
  #offsetOf(path: readonly PropertyKey[]): number {
    if (path.length === 0) return this.document.contents?.range?.[0] ?? 0;
    const [parentPath, last] = [path.slice(0, -1), path.at(-1)];
    const parent = this.document.getIn(parentPath, true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === last)?.key
      : isSeq(parent) && parent.items[Number(last)];
    return isNode(node) && node.range ? node.range[0] : this.#offsetOf(parentPath);
  }
}
