import { stemOf } from "../file-kinds.js";
import type { FoundSource } from "./collect.js";

const quoted = /"[^"\n]{1,200}"|'[^'\n]{1,200}'|<[^<>\n]{1,200}>/g;
const makefileWord = /[^\s:=,;()"']+/g;

/** The file names that a hand-in's sources spell out, as an include, an import or a Makefile does. */
export class References {
  readonly #spelled = new Set<string>();
  readonly #byLowerCase = new Map<string, string>();

  constructor(sources: FoundSource[]) {
    for (const source of sources) {
      for (const name of namesIn(source)) {
        this.#spelled.add(name).add(stemOf(name));
        // Windows and macOS find `board.h` for "Board.h".
        if (name.includes(".")) this.#byLowerCase.set(name.toLowerCase(), name);
      }
    }
  }

  /** With or without an extension, since an import or a Makefile may give another one. */
  has(spelling: string): boolean {
    return this.#spelled.has(spelling);
  }

  /** The name in the letter case in which it is referred to. */
  spellingOf(name: string): string {
    return this.has(name) ? name : (this.#byLowerCase.get(name.toLowerCase()) ?? name);
  }
}

/** Code quotes the files that it needs. A Makefile, whose name has no extension, does not. */
function namesIn({ restored, text }: FoundSource): string[] {
  const paths = restored.name.includes(".")
    ? (text.match(quoted) ?? []).map((path) => path.slice(1, -1))
    : (text.replace(/#.*/g, "").match(makefileWord) ?? []);
  return paths.map((path) => path.slice(path.lastIndexOf("/") + 1));
}
