import { posix } from "node:path";
import { decodeSource } from "../../files/decode-text.js";
import type { SourceFile } from "../../files/source-file.js";
import { Unreadable } from "../refusal.js";
import type { File } from "../tree/entry.js";
import { restoreName } from "./restore-name.js";

/** They are written afresh for each of some thousand runs. */
const [mostFiles, mostBytes] = [20, 256 * 1024];
/** In single quotes, one character is no name: C and Java write their characters so. */
const strings = [/"((?:[^"\\\n]|\\.)*)"?/g, /(?<!\w\w)'([\w./\\][\w./\\ -]{1,200})'/g];

/** The small text files that a hand-in's sources name, at the paths by which they name them. */
export class DataFiles {
  readonly taken: SourceFile[] = [];
  /** The sources' strings, by the lower case of what follows their last slash. */
  readonly #named = new Map<string, Set<string>>();
  readonly #offered: { file: File; path: string }[] = [];
  #bytesLeft = mostBytes;

  hear(source: string): void {
    for (const [, text = ""] of strings.flatMap((pattern) => [...source.matchAll(pattern)])) {
      const path = text.replaceAll("\\\\", "\\").replace(/^\.?\/|\/$/g, "");
      const name = (path.split(/[/\\]/).at(-1) ?? "").toLowerCase();
      if (isSafe(path)) this.#named.set(name, (this.#named.get(name) ?? new Set<string>()).add(path));
    }
  }

  offer(file: File, path: string): void {
    this.#offered.push({ file, path });
  }

  get offered(): number {
    return this.#offered.length;
  }

  /** Reads the wanted files among those offered, from the `first` on. An archive's must be read while it is open. */
  take(first: number): void {
    const offered = this.#offered.splice(first).sort((one, other) => one.path.length - other.path.length);
    for (const { file, path: given } of offered) {
      const path = this.#wantedAt(given);
      if (path === undefined || this.taken.some((other) => other.path === path)) continue;
      if (this.taken.length === mostFiles || file.size() > this.#bytesLeft) continue;
      this.#bytesLeft -= file.size();
      const text = textOf(file);
      if (text !== undefined) this.taken.push({ path, text });
    }
  }

  #wantedAt(given: string): string | undefined {
    const isNamed = (name: string): boolean => this.#named.has(name.toLowerCase());
    const own = posix.basename(given);
    const restored = restoreName(own, (name) => name.includes(".") && isNamed(name))?.name;
    const name = isNamed(own) ? own : (restored ?? own);
    // A name may be put together, as in "level" + 1 + ".txt".
    const [, stem = "", extension = ""] = /^(.+?)\d{0,4}(\.\w+)$/.exec(name) ?? [];
    const isPieced = extension !== "" && isNamed(stem) && isNamed(extension);
    const pieced = isPieced ? this.#spellings(stem).map((start) => start + name.slice(stem.length)) : [];
    const spellings = [...this.#spellings(name), ...pieced];
    const path = spellings.find((spelling) => `/${given}`.endsWith(`/${spelling}`)) ?? spellings[0];
    if (path === undefined || /[/\\]/.test(path)) return path;

    // So may its folder, as in Path.of("data", "title.txt").
    const folders = this.#spellings(posix.basename(posix.dirname(given)));
    return posix.join(folders[0] ?? "", path);
  }

  #spellings(name: string): string[] {
    return [...(this.#named.get(name.toLowerCase()) ?? [])];
  }
}

/** Whether a path stays within a folder, on any system. */
function isSafe(path: string): boolean {
  if (path.length > 200 || /[:\p{Cc}]/u.test(path)) return false;
  return path.split(/[/\\]/).every((part) => /[^. ]/.test(part));
}

function textOf(file: File): string | undefined {
  try {
    const { text } = decodeSource(file.read());
    return text.includes("\0") ? undefined : text;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
