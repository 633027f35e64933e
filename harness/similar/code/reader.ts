import { packagePath } from "../../files/package-paths.js";
import type { SourceFile } from "../../files/source-file.js";
import { WorkerPool } from "../../grade/judging/worker-pool.js";
import { byLanguage, type Code } from "./code.js";
import { type Pruning, prunings } from "./prune.js";
import type { Token } from "./tokens.js";

export type ReadingTask = Code & { pruning: Pruning };

export interface Read {
  tokens: Token[];
  /** It was too large or too tangled to read to its end. */
  isCut: boolean;
}

/** With fewer tokens in use, the program may lack its `main`, so functions that nothing calls are read too. */
const fewTokens = 100;

/** Characters of each file to try, after the parser has failed on the whole. The last tells its failure from ours. */
const shorterLengths = [15_000, 0];

/** Turns code into tokens in another thread, since some texts run the parser out of memory or of time. */
export class Reader {
  readonly #thread = new WorkerPool<ReadingTask, Read>(packagePath("dist", "similar-reader.js"), 1);

  async read(code: Code): Promise<Read> {
    const inUse = await this.#read(code, "functions");
    return inUse.tokens.length < fewTokens && !inUse.isCut ? this.#read(code, "variables") : inUse;
  }

  /** What starter code leaves unused, a student may use, so it is read in every way. */
  async starterFingerprints(sources: readonly SourceFile[]): Promise<number[]> {
    const reads = byLanguage(sources).flatMap((code) => prunings.map((pruning) => this.#read(code, pruning)));
    return (await Promise.all(reads)).flatMap(({ tokens }) =>
      tokens.flatMap(({ fingerprints }) => fingerprints),
    );
  }

  async close(): Promise<void> {
    await this.#thread.close();
  }

  async #read({ grammar, files }: Code, pruning: Pruning): Promise<Read> {
    const readFirst = async (length: number): Promise<Read> => {
      const starts = files.map(({ path, text }) => ({ path, text: text.slice(0, length) }));
      return { ...(await this.#thread.run({ grammar, files: starts, pruning: "prints" })), isCut: true };
    };
    return shorterLengths.reduce(
      (tried, length) => tried.catch(() => readFirst(length)),
      this.#thread.run({ grammar, files, pruning }),
    );
  }
}
