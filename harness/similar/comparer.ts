import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { comparingThreadPath } from "../files/package-paths.js";
import { InputError } from "../input-error.js";
import type { Answer, Likeness, Question, SideBySide, SimilarOptions } from "./protocol.js";

/** One comparison of a class, in a thread of its own. Import it with `import()`, which keeps it out of the kit. */
export class Comparer {
  readonly likeness: Promise<Likeness>;
  readonly #worker = new Worker(comparingThreadPath, { execArgv: [] });
  readonly #inTurn = pLimit(1);
  readonly #ended = new AbortController();

  constructor(folder: string, { with: terms, starter, config, min, sameIds }: SimilarOptions) {
    this.#worker.on("error", (error) => this.#ended.abort(error)).on("exit", () => this.#ended.abort());
    this.likeness = this.#ask({
      compare: { folder, options: { with: terms, starter, config, min, sameIds } },
    });
  }

  async sideBySide(a: string, b: string): Promise<SideBySide> {
    return this.#ask({ pair: [a, b] });
  }

  /** It does not wait for an answer that is under way. */
  async close(): Promise<void> {
    this.#ended.abort(new InputError("The comparison was stopped."));
    await this.#worker.terminate();
  }

  async #ask<Value>(question: Question): Promise<Value> {
    const [answer] = (await this.#inTurn(async () => {
      this.#worker.postMessage(question);
      return once(this.#worker, "message", this.#ended).catch((error: unknown) => {
        throw this.#ended.signal.reason ?? error;
      });
    })) as [Answer];
    if ("value" in answer) return answer.value as Value;
    throw "refusal" in answer ? new InputError(answer.refusal) : answer.failure;
  }
}
