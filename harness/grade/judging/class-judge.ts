import { packagePath } from "../../files/package-paths.js";
import type { Judgement } from "../../games/judgement.js";
import type { HandIn } from "../../intake/submission.js";
import { hashOf } from "../../files/fingerprint.js";
import { conditionsOf } from "../store/conditions.js";
import type { VerdictStore } from "../store/verdict-store.js";
import type { Verdict } from "../store/verdict.js";
import type { Builder } from "./builder.js";
import type { Task } from "./judge-task.js";
import { reachVerdict, unjudged } from "./reach-verdict.js";
import { WorkerPool } from "./worker-pool.js";

/** A verdict could not be stored. Nor could the next, so the run stops. */
export class StoreError extends Error {}

/** Gives each hand-in of a class its verdict: the stored one, or else a new one, which is stored at once. */
export class ClassJudge {
  readonly conditions: Record<string, string>;
  /** The version of each toolchain that a hand-in needed, by language id. */
  readonly toolchains = new Map<string, string>();
  /** How many verdicts were made anew. */
  judged = 0;
  readonly #pool: WorkerPool<Task, Judgement>;
  /** By key, so that identical hand-ins are judged once. */
  readonly #underway = new Map<string, Promise<Verdict>>();

  constructor(
    readonly builder: Builder,
    readonly store: VerdictStore,
    readonly jobs: number,
  ) {
    this.conditions = conditionsOf(builder.config, builder.settings);
    this.#pool = new WorkerPool(packagePath("dist", "worker.js"), jobs);
  }

  /** With no sandbox, a program that reaches outside itself is run only once a person has `reviewed` it. */
  async verdictOf(handIn: HandIn, reviewed: boolean): Promise<{ key: string; verdict: Verdict }> {
    const guarded = this.builder.settings.sandbox === "none" && !reviewed;
    const content = handIn.kind === "sources" ? handIn.sources : handIn.reason;
    const key = hashOf([this.conditions, await this.#toolchainOf(handIn), guarded, content]);
    const reaching = this.#underway.get(key) ?? this.#findOrJudge(key, handIn, guarded);
    this.#underway.set(key, reaching);
    return { key, verdict: await reaching.finally(() => this.#underway.delete(key)) };
  }

  async close(): Promise<void> {
    await this.#pool.close();
  }

  async #toolchainOf(handIn: HandIn): Promise<string | null> {
    const language = this.builder.languageOf(handIn);
    if (language === undefined) return null;
    const version = await this.builder.toolchainVersion(language);
    this.toolchains.set(language.id, version);
    return version;
  }

  async #findOrJudge(key: string, handIn: HandIn, guarded: boolean): Promise<Verdict> {
    const stored = await this.store.find(key);
    if (stored !== undefined) return stored;

    const { game } = this.builder.config;
    const built = await this.builder.build(handIn);
    const verdict = await reachVerdict(built, game, async (task, reaches) =>
      guarded && reaches.length > 0 ? unjudged(game, "harness", heldMessage(reaches)) : this.#pool.run(task),
    );
    await this.store.save(key, verdict).catch((cause: unknown) => {
      throw new StoreError("A verdict could not be stored.", { cause });
    });
    this.judged += 1;
    return verdict;
  }
}

const held = "Not run until a person has reviewed it";

/** Whether the program, or its mended copy, waits for a person before it is run. */
export function isHeld({ rules, repair }: Verdict): boolean {
  return [...rules, ...(repair?.rules ?? [])].some(({ message }) => message.startsWith(held));
}

function heldMessage(reaches: readonly string[]): string {
  const what = new Intl.ListFormat("en").format(reaches);
  return `${held}: the program refers to ${what}, and there is no sandbox.`;
}
