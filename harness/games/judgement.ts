import * as z from "zod";

const gridSchema = z.object({
  caption: z.string(),
  /** Rows of short labels. An empty cell is "". */
  cells: z.array(z.array(z.string())),
  /** The [row, column] of each cell to draw attention to. */
  marked: z.array(z.tuple([z.number(), z.number()])),
  /** What the program calls each row, from the top, and each column. By default they count from 0. */
  rowLabels: z.array(z.string()).optional(),
  columnLabels: z.array(z.string()).optional(),
});

/** What a report shows under a rule. It knows no game, and any of its text may be a student's. */
const evidenceSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("text"), text: z.string() }),
  /** Grids side by side. */
  z.object({ kind: z.literal("grids"), grids: z.array(gridSchema) }),
  /** Frames to step through. Pages show them; the terminal leaves them out. */
  z.object({
    kind: z.literal("replay"),
    caption: z.string(),
    frames: z.array(z.object({ caption: z.string(), grids: z.array(gridSchema) })),
    /** The index of the frame to open at, such as the wrong turn. By default, the first. */
    start: z.int().min(0).optional(),
  }),
  /** Two texts to compare. After `grids`, it repeats them as text, and the terminal leaves it out. */
  z.object({ kind: z.literal("diff"), caption: z.string(), expected: z.string(), actual: z.string() }),
  z.object({
    kind: z.literal("transcript"),
    caption: z.string(),
    parts: z.array(z.object({ from: z.enum(["program", "typed"]), text: z.string() })),
  }),
  /** Verbatim output or a trace. Reports make invisible characters visible. */
  z.object({ kind: z.literal("excerpt"), caption: z.string(), text: z.string() }),
  /** A message about a line of the sources, such as a compiler error. Reports quote the line. */
  z.object({
    kind: z.literal("source"),
    message: z.string(),
    file: z.string(),
    line: z.number(),
    column: z.number().optional(),
  }),
]);

export const ruleStatusSchema = z.enum(["pass", "fail", "unknown"]);
export const causeSchema = z.enum(["program", "harness"]);

/** A line of the student's source to look at. */
export const placeSchema = z.object({
  file: z.string(),
  line: z.number(),
  proved: z.boolean().describe("True if it was shown to be the place; false if it is only likely."),
});

export const ruleVerdictSchema = z.object({
  id: z.string(),
  status: ruleStatusSchema,
  /** With `unknown`: whether the program is in the way, or we could not tell. */
  cause: causeSchema.optional(),
  /** With `unknown`: the failed rules that must be mended before this one can be checked. */
  waitsFor: z.array(z.string()).optional(),
  /** What the program did, or what is in the way. It stands by itself, ahead of the rule's statement. */
  message: z.string(),
  /** The fault in a few words that are the same for everyone who has it: "tries TOP before LEFT". */
  fault: z.string().optional(),
  /** True when the rule named is the likeliest one, and no exact explanation was found. */
  inferred: z.boolean().optional(),
  evidence: z.array(evidenceSchema),
  /** With `fail`: the likeliest first. */
  where: z.array(placeSchema).max(3).optional(),
  /** A case that the game's `replay` runs again. It never holds the course's seed. */
  example: z.json().optional(),
});

export const fixtureCountsSchema = z.object({ total: z.number(), reached: z.number(), matched: z.number() });

/** What a game found out about one program. It holds no points. */
export const judgementSchema = z.object({
  /** Every rule of the game but `builds`. */
  rules: z.array(ruleVerdictSchema),
  reading: z.record(z.string(), z.string()).nullable(),
  runs: z.number(),
  fixtures: fixtureCountsSchema,
  /** Whether its single turns were seen and judged. */
  watched: z.boolean().optional(),
  /** Why a person should look, beside any rule that is `unknown` or inferred. */
  reviewReasons: z.array(z.string()).optional(),
  notes: z.array(z.string()),
  /** No student sees them. */
  instructorNotes: z.array(z.string()).optional(),
});

/** Each says, in a sentence for the student, what was wrong and what was done about it. */
export const slipsSchema = z.array(
  z.object({ message: z.string(), file: z.string().optional(), line: z.number().optional() }),
);

/** Where a program works only if it is run in another way, `repair` is its judgement when it is. */
export const repairableJudgementSchema = judgementSchema.extend({
  repair: judgementSchema
    .extend({
      slips: slipsSchema,
    })
    .optional(),
});

export type Grid = z.infer<typeof gridSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Place = z.infer<typeof placeSchema>;
export type RuleVerdict = z.infer<typeof ruleVerdictSchema>;
export type Judgement = z.infer<typeof repairableJudgementSchema>;
export type Example = NonNullable<RuleVerdict["example"]>;
