import { type Limits, megabyte } from "../../limits.js";
import { limitNamed, Refusal } from "../refusal.js";
import type { Meter } from "../tree/tar.js";

/** Room for what is not source, such as a report or an IDE's files, as multiples of the limits on source. */
export const headroom = { entries: 100, unpacked: 16 };

/** Counts what one hand-in uses, before it is read, and refuses the hand-in at the first limit passed. */
export class Budget implements Meter {
  #sourceFiles = 0;
  #sourceBytes = 0;
  #entries = 0;
  #unpackedBytes = 0;

  constructor(private readonly limits: Limits) {}

  countSource(size: number): void {
    const { sourceFiles, sourceMegabytes } = this.limits;
    this.#sourceFiles += 1;
    this.#sourceBytes += size;
    if (this.#sourceFiles > sourceFiles) this.#refuse(`more than ${sourceFiles} source files`, "sourceFiles");
    if (this.#sourceBytes > sourceMegabytes * megabyte) {
      this.#refuse(`more than ${sourceMegabytes} MB of source`, "sourceMegabytes");
    }
  }

  countEntries(count: number): void {
    const most = this.limits.sourceFiles * headroom.entries;
    this.#entries += count;
    if (this.#entries > most) {
      this.#refuse(`more than ${most} files, ${headroom.entries} times the limit on source`, "sourceFiles");
    }
  }

  countUnpacked(size: number): void {
    const most = this.limits.sourceMegabytes * headroom.unpacked;
    this.#unpackedBytes += size;
    if (this.#unpackedBytes > most * megabyte) {
      const what = `archives that unpack to more than ${most} MB, ${headroom.unpacked} times the limit on source`;
      this.#refuse(what, "sourceMegabytes");
    }
  }

  checkArchiveDepth(depth: number): void {
    const { archiveDepth } = this.limits;
    if (depth > archiveDepth) this.#refuse(`archives nested more than ${archiveDepth} deep`, "archiveDepth");
  }

  #refuse(what: string, key: keyof Limits): never {
    throw new Refusal(`The hand-in holds ${what} ${limitNamed(this.limits, key)}.`);
  }
}
