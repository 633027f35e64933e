import { posix } from "node:path";
import { decodeSource, decodeText } from "../../files/decode-text.js";
import type { SourceFile } from "../../files/source-file.js";
import { megabyte } from "../../limits.js";
import { installedTools, isArchive, isCompiled, isJunk, stemOf } from "../file-kinds.js";
import { isBundle } from "../own-folders.js";
import { Refusal, Unreadable } from "../refusal.js";
import type { IntakeOptions } from "../submission.js";
import { openBytes } from "../tree/bytes.js";
import type { Entry, File, Link } from "../tree/entry.js";
import { isTar, openTar } from "../tree/tar.js";
import { openZip } from "../tree/zip.js";
import { Budget } from "./budget.js";
import { DataFiles } from "./data-files.js";
import { type RestoredName, restoreName } from "./restore-name.js";

export interface FoundSource {
  path: string;
  text: string;
  encoding: string;
  restored: RestoredName;
  /** How many archives it was inside. */
  depth: number;
}

/** Everything in one hand-in, by path. */
export interface Collected {
  sources: FoundSource[];
  /** Also among `others`. */
  data: SourceFile[];
  junk: string[];
  /** Installed tools, and links that lead out and are not source. */
  tools: string[];
  /** Files that are not source. */
  others: string[];
  opened: string[];
  /** Why each archive that could not be opened could not. */
  unreadable: string[];
}

export interface ReadingOptions extends IntakeOptions {
  /** Reads as the first release did: into every tool's folder, and with Windows-1252 as the only old encoding. */
  asAtFirst?: boolean;
}

/** Where the walk has got to. `root` is the hand-in or the innermost archive, which no link may leave. */
interface Position {
  folder: string;
  root: string;
  depth: number;
}

/** Walks a hand-in and its archives, in memory. Throws a `Refusal` at the first limit or unsafe entry. */
export async function collect(entries: Entry[], options: ReadingOptions): Promise<Collected> {
  const walk = new Walk(options);
  await walk.visitAll(entries, { folder: "", root: "", depth: 0 });
  if (walk.found.sources.length === 0) await walk.tryOthersAsZips();
  walk.data.take(0);
  return walk.found;
}

class Walk {
  readonly data = new DataFiles();
  readonly found: Collected = {
    sources: [],
    data: this.data.taken,
    junk: [],
    tools: [],
    others: [],
    opened: [],
    unreadable: [],
  };
  readonly #budget: Budget;
  readonly #possibleZips: [File, Position][] = [];

  constructor(private readonly options: ReadingOptions) {
    this.#budget = new Budget(options.limits);
  }

  async visitAll(entries: Entry[], position: Position): Promise<void> {
    if (position.depth === 0) this.#budget.countEntries(entries.length);
    const tools = this.options.asAtFirst ? [] : installedTools(entries.map(({ name }) => name));
    for (const entry of entries) {
      if (tools.includes(entry.name)) this.found.tools.push(pathOf(entry.name, position));
      else await this.#visit(entry, position);
    }
  }

  /** A jar exported with its sources, or a zip that lost its extension. */
  async tryOthersAsZips(): Promise<void> {
    for (const [file, position] of this.#possibleZips.splice(0)) {
      if (file.size() <= this.options.limits.sourceMegabytes * megabyte)
        await this.#open(file, position, true);
    }
  }

  async #visit(entry: Entry, position: Position): Promise<void> {
    if (entry.kind === "hazard") throw new Refusal(entry.reason);
    const path = pathOf(entry.name, position);
    if (isJunk(entry.name)) this.found.junk.push(path);
    else if (entry.name.startsWith(".")) this.found.others.push(path);
    else if (entry.kind === "link") this.#checkLink(entry, path, position);
    else if (entry.kind === "file") await this.#visitFile(entry, path, position);
    else await this.#visitFolder(entry.list(), { ...position, folder: path });
  }

  async #visitFolder(entries: Entry[], position: Position): Promise<void> {
    if (!isBundle(entries)) await this.visitAll(entries, position);
  }

  async #visitFile(file: File, path: string, position: Position): Promise<void> {
    const restored = restoreName(posix.basename(path), this.options.isSource);
    if (restored !== undefined) {
      this.#budget.countSource(file.size());
      const decoded = (this.options.asAtFirst ? decodeText : decodeSource)(file.read());
      this.found.sources.push({ path, restored, depth: position.depth, ...decoded });
      this.data.hear(decoded.text);
    } else if (isArchive(file.name)) {
      await this.#open(file, position, false);
    } else {
      (isCompiled(file.name) ? this.found.junk : this.found.others).push(path);
      if (!isCompiled(file.name)) this.data.offer(file, path);
      if (/^[^.]*$|\.jar$/i.test(file.name)) this.#possibleZips.push([file, position]);
    }
  }

  #checkLink(link: Link, path: string, { root }: Position): void {
    const target = link.target().replaceAll("\\", "/");
    const reached = posix.join(posix.dirname(path).slice(root.length).replace(/^\//, ""), target);
    const leadsOut = /^(\/|[a-z]:\/)/i.test(target) || /^\.\.(\/|$)/.test(reached);
    const isSource = restoreName(link.name, this.options.isSource) !== undefined;
    if (leadsOut && (isSource || this.options.asAtFirst)) {
      throw new Refusal(`${path} is a link that leads out of the hand-in. Hand in the file itself.`);
    }
    (leadsOut ? this.found.tools : this.found.junk).push(path);
  }

  async #open(file: File, position: Position, guessing: boolean): Promise<void> {
    const root = pathOf(stemOf(file.name), position);
    const inside = { folder: root, root, depth: position.depth + 1 };
    const [before, turn] = [this.found.sources.length, this.found.opened.length];
    const offered = this.data.offered;
    if (!guessing) this.#budget.checkArchiveDepth(inside.depth);
    try {
      await this.#unpack(file, (entries) =>
        this.#visitFolder(entries, inside).finally(() => this.data.take(offered)),
      );
      if (this.found.sources.length > before) this.found.opened.splice(turn, 0, pathOf(file.name, position));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.found.sources.length = before;
      if (!guessing) this.found.unreadable.push(error.message);
    }
  }

  /** An archive's first bytes tell its kind better than its name does. */
  async #unpack(file: File, visit: (entries: Entry[]) => Promise<void>): Promise<void> {
    if (file.diskPath === undefined) this.#budget.countUnpacked(file.size());
    const bytes = openBytes(file);
    try {
      const archive = await (isTar(bytes)
        ? openTar(bytes, file.name, this.#budget)
        : openZip(bytes, file.name, (count) => this.#budget.countEntries(count)));
      await visit(archive.list());
    } finally {
      bytes.close();
    }
  }
}

/** Some unzip tools leave Windows' backslashes in a file's name, where they still mean folders. */
function pathOf(name: string, { folder }: Position): string {
  const parts = name.split(/[/\\]/);
  if (parts.includes("..")) throw new Refusal(`The name ${name} is unsafe: it climbs out of its folder.`);
  return posix.join(folder, ...parts);
}
