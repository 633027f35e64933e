import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { wayTo } from "../files/real-path.js";
import type { SourceFile } from "../files/source-file.js";
import type { Config } from "../grade/config/config.js";
import { configIn, loadConfig } from "../grade/config/load-config.js";
import { publicConfigText } from "../grade/config/public-config.js";
import { Builder } from "../grade/judging/builder.js";
import { ClassJudge } from "../grade/judging/class-judge.js";
import { YamlFile } from "../grade/yaml/yaml-file.js";
import { InputError, messageOf } from "../input-error.js";
import { openSubmission } from "../intake/open-submission.js";
import { judgeOne } from "./judge-each.js";
import { names } from "./names.js";
import type { OutputFolder } from "./output-folder.js";
import { type ClassRecord, type Judged, judgedSchema, type Stored } from "./record.js";

/** What a record keeps of `config`, to judge copies by. */
export function judgingBy(config: Config, out: string, plain = false): ClassRecord["judging"] {
  return {
    config: publicConfigText(config) + stringify({ requireSandbox: config.requireSandbox }),
    fixtures: config.fixtureFolders.slice(1).map((folder) => wayTo(folder, out)),
    plain,
  };
}

/** Judges mended and added hand-ins as their class was judged. It starts nothing until one comes. */
export class CopyJudge {
  #open: { run: string; judge: Promise<ClassJudge> } | undefined;

  constructor(
    private readonly folder: OutputFolder,
    /** That of a `grade` that is under way. */
    private readonly lent?: ClassJudge,
  ) {}

  async judgePath(path: string, stored: Stored): Promise<Judged> {
    return this.#judge(stored, async (judge) =>
      judgeOne(await openSubmission(path, judge.builder.intakeOptions), judge),
    );
  }

  async judgeSources(sources: SourceFile[], stored: Stored, reviewed = false): Promise<Judged> {
    const submission = { read: async () => ({ kind: "sources" as const, sources, notes: [] }) };
    return this.#judge(stored, (judge) => judgeOne(submission, judge, reviewed));
  }

  async close(): Promise<void> {
    const judge = await this.#open?.judge.catch(() => undefined);
    this.#open = undefined;
    await Promise.all([judge?.close(), judge?.builder.close()]);
  }

  async open(stored: Stored): Promise<ClassJudge> {
    if (this.lent !== undefined) return this.lent;
    const { run } = stored.record;
    if (this.#open !== undefined && this.#open.run !== run) await this.close();
    this.#open ??= { run, judge: openJudge(this.folder, stored) };
    return this.#open.judge;
  }

  async #judge(stored: Stored, use: (judge: ClassJudge) => Promise<Judged>): Promise<Judged> {
    try {
      return judgedSchema.parse(await use(await this.open(stored)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { notes: [], problem: `${messageOf(error)} Run bigfish grade again.` };
    }
  }
}

async function openJudge(folder: OutputFolder, stored: Stored): Promise<ClassJudge> {
  const config = { ...(await configOf(folder.path, stored)), seed: stored.results.seed };
  const builder = await Builder.open(config, stored.record.judging?.plain);
  return new ClassJudge(builder, folder.verdicts, availableParallelism());
}

async function configOf(out: string, { results, record: { judging } }: Stored): Promise<Config> {
  if (judging === undefined) return guessedConfig(out, results);
  const config = configIn(new YamlFile(join(out, names.record), judging.config), {});
  const fixtures = judging.fixtures.map((path) => resolve(out, path));
  const lost = fixtures.find((path) => !existsSync(path));
  if (lost !== undefined) throw new InputError(`The course's fixtures are no longer at ${lost}.`);
  return { ...config, fixtureFolders: [...config.fixtureFolders, ...fixtures] };
}

/** Results of format 1 give only their config's name. A file of that name with the same rules is taken for it. */
async function guessedConfig(out: string, results: Stored["results"]): Promise<Config> {
  const { game, config: name, submissions } = results;
  const path = name === null ? false : [name, join(out, "..", name)].find((place) => existsSync(place));
  const languages = [...new Set(submissions.flatMap(({ language }) => language ?? []))];
  const config = path === undefined ? undefined : await loadConfig({ config: path, game, languages });
  if (config !== undefined && isDeepStrictEqual(config.rules, results.rules)) return config;
  throw new InputError(`${out} does not hold the config that it was graded by.`);
}
