import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { openClass } from "../intake/open-class.js";
import type { Student } from "../intake/submission.js";
import { loadConfig } from "./config/load-config.js";
import { fileNamer } from "./file-names.js";
import { fingerprintOf } from "./fingerprint.js";
import { type ClassRun, gradeEach } from "./grade-each.js";
import { Builder } from "./judging/builder.js";
import { ClassJudge } from "./judging/class-judge.js";
import type { GradeOptions, Shard } from "./options.js";
import { defaultOverridesPath, loadOverrides } from "./overrides/overrides-file.js";
import type { Results } from "./results.js";
import { emptyResults } from "./scoring/empty-results.js";
import { isInShard } from "./shards.js";
import { isInside, outputFolderIn } from "./store/output-folder.js";
import { type Published, publish } from "./store/publish.js";
import { VerdictStore } from "./store/verdict-store.js";

export interface Graded extends Published {
  /** How many verdicts were not in the output folder already. */
  judged: number;
}

/** Grades a class into `options.out`: everything but the reports. */
export async function gradeClass(source: string, options: GradeOptions): Promise<Graded> {
  const { out, shard, jobs = availableParallelism() } = options;
  // Below the class's folder, a bigfish.yaml in the working directory is a student's.
  const amongHandIns = options.config === undefined && isInside(".", source);
  const config = await loadConfig(amongHandIns ? { ...options, config: false } : options);
  const overridesPath = options.overrides ?? defaultOverridesPath(out);
  const hasOverrides = options.overrides !== undefined || existsSync(overridesPath);
  const overrides = hasOverrides ? await loadOverrides(overridesPath, config.rules) : [];

  const builder = await Builder.open(config, options.plain);
  // A bad fixture is one mistake, and not a reason to call everyone not-graded.
  await config.game.prepare?.(builder.context);
  const judge = new ClassJudge(builder, new VerdictStore(out), jobs);
  const listing = await openClass(source, {
    ...builder.intakeOptions,
    outputFolder: outputFolderIn(source, out),
  });
  try {
    await mkdir(judge.store.folder, { recursive: true });
    const students = listing.submissions.map(({ student }) => student);
    const run = { judge, overrides, overridesPath, fileNameOf: fileNamer(students.map(({ id }) => id)) };
    for (const warning of warningsFor(students, run)) options.onWarning?.(warning);

    const share = listing.submissions.filter(({ student }) => !shard || isInShard(student.id, shard));
    const submissions = await gradeEach(share, run, options.onProgress);
    const published = await publish(out, {
      ...emptyResults(config, builder.settings.sandbox),
      platform: listing.platform,
      strays: listing.strays,
      submissions,
      shard: shard && describeShard(shard, students, run),
    });
    return { ...published, judged: judge.judged };
  } finally {
    await Promise.all([judge.close(), builder.close(), listing.close()]);
  }
}

function* warningsFor(students: Student[], { judge, overrides, overridesPath }: ClassRun): Iterable<string> {
  const { settings, sandboxTrouble } = judge.builder;
  if (settings.sandbox === "none") {
    yield [
      "There is no sandbox: students' programs run as you, and could read or change your files.",
      "One that refers to files, processes, the network or reflection is held for review, and runs only after",
      `"bigfish override --reviewed". ${sandboxTrouble}`,
    ].join(" ");
  }
  const ids = new Set(students.map(({ id }) => id));
  for (const student of new Set(overrides.map((override) => override.student))) {
    if (!ids.has(student))
      yield `${overridesPath} has an override for "${student}", who is not in this class.`;
  }
}

function describeShard(shard: Shard, students: Student[], { judge, overrides }: ClassRun): Results["shard"] {
  const { rules, detail } = judge.builder.config;
  const toolchains = [...judge.toolchains].map(([id, version]) => [`${id} toolchain`, version] as const);
  return {
    ...shard,
    conditions: {
      ...judge.conditions,
      ...Object.fromEntries(toolchains.sort()),
      points: fingerprintOf(rules),
      detail,
      overrides: fingerprintOf(overrides),
      class: fingerprintOf(students),
    },
  };
}
