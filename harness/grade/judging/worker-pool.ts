import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit, { type LimitFunction } from "p-limit";

// No library: tinypool never settles a task whose thread exits, and workerpool fails the task after an idle thread dies.

export type Answer<Result> = { value: Result } | { problem: string };

/** Threads that each answer one task at a time. They start on demand, and one that dies costs only its task. */
export class WorkerPool<Task, Result> {
  readonly #script: string;
  readonly #limit: LimitFunction;
  readonly #idle = new Set<Worker>();

  constructor(script: string, size: number) {
    this.#script = script;
    this.#limit = pLimit(size);
  }

  async run(task: Task): Promise<Result> {
    const answer = await this.#limit(async () => {
      const [worker = this.#start()] = this.#idle;
      this.#idle.delete(worker);
      const reply = await ask<Result>(worker, task);
      this.#idle.add(worker);
      return reply;
    });
    if ("problem" in answer) throw new Error(answer.problem);
    return answer.value;
  }

  /** Call it once every task has settled. */
  async close(): Promise<void> {
    await Promise.all([...this.#idle].map((worker) => worker.terminate()));
  }

  #start(): Worker {
    // The flags of a program that uses the API, such as --input-type, are not meant for our script.
    const worker = new Worker(this.#script, {
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    const forget = (): boolean => this.#idle.delete(worker);
    return worker.on("error", forget).on("exit", forget);
  }
}

async function ask<Result>(worker: Worker, task: unknown): Promise<Answer<Result>> {
  const done = new AbortController();
  try {
    worker.postMessage(task);
    const [answer] = (await Promise.race([
      once(worker, "message", done),
      once(worker, "exit", done).then(([code]) => {
        throw new Error(`The thread that was judging it stopped with code ${String(code)}.`);
      }),
    ])) as [Answer<Result>];
    return answer;
  } catch (error) {
    await worker.terminate();
    throw error;
  } finally {
    done.abort();
  }
}
