import { fingerprintOf } from "../files/fingerprint.js";
import type { Results } from "../grade/results.js";
import type { Comparer } from "../similar/comparer.js";
import type { SimilarOptions } from "../similar/protocol.js";

/** Compares the class when the page first asks, and again only once its hand-ins have changed. */
export class LatestComparison {
  #open: { handIns: string; comparer: Comparer } | undefined;
  #isClosed = false;

  constructor(
    private readonly path: string,
    private readonly options: SimilarOptions,
  ) {}

  async of({ run, submissions }: Results): Promise<Comparer> {
    const { Comparer } = await import("../similar/comparer.js");
    const handIns = fingerprintOf([run, submissions.map(({ id, fingerprint }) => [id, fingerprint])]);
    if (this.#open?.handIns !== handIns) {
      void this.#open?.comparer.close();
      const opened = { handIns, comparer: new Comparer(this.path, this.options) };
      this.#open = opened;
      // What went wrong may be put right, such as a path in the config.
      opened.comparer.likeness.catch(() => {
        if (this.#open === opened) this.#open = undefined;
        return opened.comparer.close();
      });
    }
    const { comparer } = this.#open;
    if (this.#isClosed) await comparer.close();
    return comparer;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#open?.comparer.close();
  }
}
