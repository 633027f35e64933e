import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { isInside } from "../files/real-path.js";
import { readText } from "../files/read-text.js";
import type { Config } from "../grade/config/config.js";
import { loadConfig } from "../grade/config/load-config.js";
import { fileNamer } from "../grade/file-names.js";
import { fingerprintOf } from "../files/fingerprint.js";
import { Builder } from "../grade/judging/builder.js";
import { ClassJudge } from "../grade/judging/class-judge.js";
import type { GradeOptions, Shard } from "../grade/options.js";
import { mistakeInPaths } from "../grade/overrides/mistakes.js";
import type { Results } from "../grade/results.js";
import { emptyResults } from "../grade/scoring/empty-results.js";
import { doubtsAboutLateness } from "../grade/scoring/lateness.js";
import { openClass } from "../intake/open-class.js";
import type { ClassListing, Student } from "../intake/submission.js";
import { CopyJudge, judgingBy } from "./copy-judge.js";
import { explainDiskError } from "./disk-error.js";
import { judgeEach } from "./judge-each.js";
import { OutputFolder } from "./output-folder.js";
import type { AllOverrides } from "./override-files.js";
import { assertNothingIsOverwritten, outputFolderIn } from "./place.js";
import type { Stored } from "./record.js";
import { replace, type Replaced } from "./replace.js";
import { isInShard } from "./shards.js";

export interface Graded extends Replaced {
  /** How many verdicts were not in the output folder already. */
  judged: number;
}

/** Grades a class into `options.out`. */
export async function gradeClass(source: string, options: GradeOptions): Promise<Graded> {
  const { out } = options;
  // Below the class's folder, a bigfish.yaml in the working directory is a student's.
  const amongHandIns = options.config === undefined && isInside(".", source);
  const config = await loadConfig(amongHandIns ? { ...options, config: false } : options);
  const overrides = [options.overrides ?? []].flat();
  for (const path of overrides) await readText(path, "the overrides");

  const builder = await Builder.open(config, options.plain);
  const outputFolder = outputFolderIn(source, out);
  assertNothingIsOverwritten(out);
  const listing = await openClass(source, { ...builder.intakeOptions, outputFolder });
  try {
    const folder = new OutputFolder(out, { overrides, onWarning: options.onWarning });
    await mkdir(folder.verdicts.folder, { recursive: true });
    return await folder.locked(() => gradeInto(folder, listing, builder, options));
  } catch (error) {
    throw explainDiskError(error, out);
  } finally {
    await listing.close();
  }
}

async function gradeInto(
  folder: OutputFolder,
  listing: ClassListing,
  asked: Builder,
  { shard, plain, jobs = availableParallelism(), onProgress }: GradeOptions,
): Promise<Graded> {
  const previous = await folder.read().catch(() => undefined);
  const config = { ...asked.config, seed: seedFor(folder, asked.config, previous?.results) };
  const builder = config.seed === asked.config.seed ? asked : await Builder.open(config, plain);
  const remembered = folder.overrides.named.length > 0 ? [] : (previous?.record.overrideFiles ?? []);
  const overrides = await folder.overrides.read(remembered, config.rules, mistakeInPaths);
  const students = listing.submissions.map(({ student }) => student);
  for (const warning of warningsFor(builder, students)) folder.warn(warning);
  if (previous !== undefined)
    for (const warning of departures(folder, previous, config, overrides)) folder.warn(warning);

  // A bad fixture is one mistake, and not a reason to call everyone not-graded.
  await config.game.prepare?.(builder.context);
  const judge = new ClassJudge(builder, folder.verdicts, jobs);
  try {
    const share = listing.submissions.filter(({ student }) => !shard || isInShard(student.id, shard));
    const judged = await judgeEach(share, judge, onProgress);
    for (const warning of builder.warnings) folder.warn(warning);
    const fileNameOf = fileNamer(students.map(({ id }) => id));
    const results: Results = {
      ...emptyResults(config, builder.settings.sandbox),
      platform: listing.platform,
      strays: listing.strays,
      late: config.late,
      shard: shard && describeShard(shard, students, judge, overrides),
    };
    const record = {
      version: 1 as const,
      judging: judgingBy(config, folder.path, plain),
      overrideFiles: overrides.files,
      students: [...judged].map(([{ student }, handIn]) => ({
        student,
        fileName: fileNameOf(student.id),
        handIn,
        copies: {},
      })),
    };
    const replaced = await replace(folder, previous, { results, record }, new CopyJudge(folder, judge));
    return { ...replaced, judged: judge.judged };
  } finally {
    await Promise.all([judge.close(), builder.close()]);
  }
}

/** The folder's own seed, unless another was asked for. It also keeps the spelling that chose its cases. */
function seedFor(folder: OutputFolder, { seed, hasDefaultSeed }: Config, previous?: Results): string {
  if (previous === undefined) return seed;
  if (previous.seed.normalize() === seed) return previous.seed;
  if (!hasDefaultSeed) return seed;
  folder.warn(`No seed was given, so this run uses the seed that ${folder.path} was last graded with.`);
  return previous.seed;
}

function* warningsFor({ settings, sandboxTrouble, config }: Builder, students: Student[]): Iterable<string> {
  if (settings.sandbox === "none") {
    yield [
      "There is no sandbox: students' programs run as you, and could read or change your files.",
      "One that refers to files, processes, the network or reflection is held for review, and runs only after",
      `"bigfish override --reviewed". ${sandboxTrouble}`,
    ].join(" ");
  }
  if (config.late !== undefined) yield* doubtsAboutLateness(students, config.late);
}

/** What this run takes over from the last, or leaves out, that its flags do not show. */
function* departures(
  folder: OutputFolder,
  previous: Stored,
  config: Config,
  { files }: AllOverrides,
): Iterable<string> {
  const was = previous.results.config;
  if (was !== null && (config.path === undefined || basename(config.path) !== was)) {
    yield `${folder.path} was last graded with the config ${was}, and now with ${config.path ?? "the default rules"}.`;
  }
  for (const { path } of previous.record.overrideFiles) {
    const file = join(folder.path, path);
    if (!files.some((other) => other.path === path)) {
      yield `The overrides in ${file} no longer apply. To keep them, add: --overrides ${file}`;
    } else if (folder.overrides.named.length === 0) {
      yield existsSync(file)
        ? `The overrides in ${file} apply, as they did before.`
        : `${file} is gone, so the overrides that it last held apply. To drop them, give another file as --overrides.`;
    }
  }
}

function describeShard(
  shard: Shard,
  students: Student[],
  judge: ClassJudge,
  overrides: AllOverrides,
): Results["shard"] {
  const { rules, detail, late } = judge.builder.config;
  const toolchains = [...judge.toolchains].map(([id, version]) => [`${id} toolchain`, version] as const);
  return {
    ...shard,
    conditions: {
      ...judge.conditions,
      ...Object.fromEntries(toolchains.sort()),
      points: fingerprintOf(rules),
      detail,
      "late work": fingerprintOf(late ?? null),
      overrides: fingerprintOf(overrides.decisions.map((decision) => ({ ...decision, origin: undefined }))),
      class: fingerprintOf(students),
    },
  };
}
