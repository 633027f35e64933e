import * as z from "zod";
import { defaultLimits, type Limits } from "../../limits.js";
import type { Game } from "../../games/game.js";
import { games } from "../../games/games.js";
import { languages } from "../../run/languages.js";
import { detailSchema } from "../results.js";
import { textSchema } from "../yaml/text-schema.js";
import { lateSchema } from "./late.js";
import { pointsSchema } from "./points.js";

export const defaultSeed = "bigfish";

const amount = z.number().positive().max(1e9);
const count = z.int().positive();

const limitsSchema = z
  .strictObject({
    cpuSeconds: amount.describe("CPU time of one run."),
    waitSeconds: amount.describe("How long one run may wait, as on a timer."),
    outputMegabytes: amount.describe("What one run may print."),
    heapMegabytes: count.describe("Memory of one run."),
    steps: count.describe("Loop iterations and calls in one run."),
    scratchMegabytes: amount.describe("What a program may write to its scratch folder."),
    buildSeconds: amount.describe("Time to build one submission."),
    submissionSeconds: amount.describe("What all the runs of one submission may take."),
    sourceMegabytes: amount.describe("The source of one submission."),
    sourceFiles: count.describe("Source files in one submission."),
    archiveDepth: count.describe("Archives inside archives."),
    downloadMegabytes: amount.describe("One download, unpacked."),
    submissions: count.describe("Submissions in one download."),
  } satisfies Record<keyof Limits, z.ZodType>)
  .partial()
  .meta({ description: "Limits on programs and hand-ins.", examples: [defaultLimits] });

const similarSchema = z
  .strictObject({
    starter: z
      .array(textSchema)
      .describe("Files or folders of code that was handed out, relative to this file."),
    teams: z.array(z.array(textSchema)).describe("The ids of each team's members, who are no pair."),
  })
  .partial()
  .describe("What `bigfish similar` leaves out.");

const manualRuleSchema = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9-]*$/, "Use small letters, digits and dashes."),
  statement: z.string().min(1).describe("The rule, as students will read it."),
  points: pointsSchema,
});

/** The config file. Its rules and languages are those of `candidates`: one game, or all for an editor. */
export function configSchema(candidates: readonly Game[]): z.ZodType<ConfigFile> {
  const ruleIds = [...new Set(candidates.flatMap((game) => game.rules.map((rule) => rule.id)))];
  return z.strictObject({
    ...commonSchema.shape,
    points: z
      .strictObject(Object.fromEntries(ruleIds.map((id) => [id, pointsSchema.optional()])))
      .optional()
      .describe("Points by rule, where they differ from the default."),
    rulesOff: z.array(z.enum(ruleIds)).optional().describe("Rules to leave out of the score."),
    ...Object.fromEntries(games.map((game) => [game.id, game.options.optional()])),
    ...Object.fromEntries(
      languages.flatMap(({ id, name, oldestRelease }) =>
        oldestRelease === undefined ? [] : [[id, releaseSchema(name, oldestRelease).optional()]],
      ),
    ),
  });
}

function releaseSchema(name: string, oldest: number): z.ZodType {
  const form = `Give the release as a whole number from ${oldest} to 99, such as 21.`;
  const release = z.int(form).min(oldest, form).max(99, form);
  return z.strictObject({
    release: release
      .optional()
      .describe(`The release of ${name} that the course teaches. Nothing newer compiles.`),
  });
}

export const gameIdSchema = z.enum(games.map((game) => game.id));

const commonSchema = z
  .object({
    version: z.literal(1).describe("The version of this file's format."),
    game: gameIdSchema.describe("The assignment."),
    mainLanguage: z.string().describe("The course's language, in place of the handout's."),
    languages: z.array(z.string()).describe("Languages to accept besides the main one."),
    seed: textSchema.describe("Chooses the cases. Keep it from students."),
    manualRules: z.array(manualRuleSchema).describe("Rules that only a person can mark."),
    limits: limitsSchema,
    fixtures: z.array(textSchema).describe("Folders of the course's own fixtures, relative to this file."),
    detail: detailSchema,
    late: lateSchema,
    similar: similarSchema,
    requireSandbox: z.boolean().describe("Refuse to run any program where there is no sandbox."),
  })
  .partial();

export type ConfigFile = z.infer<typeof commonSchema> & {
  points?: Record<string, number | undefined>;
  rulesOff?: string[];
  /** Each game's or language's own section, under its id. */
  [id: string]: unknown;
};
