import * as z from "zod";
import { size } from "../../../reference/penguins/board.js";
import { directions } from "../../../reference/penguins/moves.js";
import {
  type Reading,
  readingChoices,
  readings,
  scoresEachMove,
} from "../../../reference/penguins/scoring.js";
import { fields } from "./drive/dialect/move-form.js";

/** YAML reads a bare 1 as a number. */
const typed = z.union([z.string(), z.number()]).transform(String);
const words = z.string().trim().min(1);

const moveTemplate = z.string().refine(
  (template) => {
    const used = Array.from(template.matchAll(/\{([^}]*)\}/g), ([, field = ""]) => field);
    return used.length > 0 && used.every((field) => fields.includes(field));
  },
  `A move is written with these fields: ${fields.map((field) => `{${field}}`).join(", ")}`,
);

const dialectSchema = z
  .strictObject({
    opening: z.array(typed).describe("The lines to type before the first move."),
    move: moveTemplate.describe('How a move is typed, such as "{direction} {distance}" or "{row},{column}".'),
    directions: z
      .partialRecord(z.enum(directions), typed)
      .describe("With `move`: what to type for each direction."),
    countFrom: z
      .literal([0, 1])
      .describe("With `move`: the number of the first row and column. By default 0."),
    rowsFromBottom: z.boolean().describe("With `move`: rows count upwards, as in chess."),
    marks: z.strictObject({ player: words, ai: words }).describe("How the two penguins are drawn."),
    names: z
      .strictObject({ player: words, ai: words })
      .describe("The word that names each side beside its score."),
    results: z
      .strictObject({ player: words, ai: words, tie: words })
      .describe("Words that announce each result."),
  })
  .partial()
  .refine(
    ({ move, directions, countFrom, rowsFromBottom }) =>
      move !== undefined || (directions ?? countFrom ?? rowsFromBottom) === undefined,
    "`directions`, `countFrom` and `rowsFromBottom` need `move` beside them",
  );

export const optionsSchema = z.strictObject({
  board: z
    .array(z.array(z.int().min(0)).length(size))
    .length(size)
    .optional()
    .describe("The value of every tile, row by row. Without it, only the border is checked."),
  readings: z
    .strictObject({
      start: z
        .array(z.enum(readingChoices.start))
        .min(1)
        .default([...readingChoices.start]),
      scoring: z
        .array(z.enum(readingChoices.scoring))
        .min(1)
        .default([...readingChoices.scoring]),
    })
    .prefault({})
    .describe(
      "The accepted ways to score: the starting tile counted or not, and a tile on arrival or on leaving.",
    ),
  memoryErrors: z
    .enum(["note", "fail", "ignore"])
    .default("note")
    .describe("What a memory error found by the sanitizers leads to. `fail` fails the rule `finishes`."),
  dialect: dialectSchema
    .prefault({})
    .describe("What every program's dialect is. What is left out is learned."),
});

export type Options = z.infer<typeof optionsSchema>;
export type StatedDialect = Options["dialect"];

/** A total of fewer tiles than moves is accepted only by a config that leaves nothing else. */
export function acceptedReadings({ start, scoring }: Options["readings"]): Reading[] {
  const listed = readings.filter(
    (reading) => start.includes(reading.start) && scoring.includes(reading.scoring),
  );
  return listed.length > 1 ? listed.filter(scoresEachMove) : listed;
}

/** What a course accepts and demands, for the page that students get. */
export function describe({ board, readings, memoryErrors, dialect }: Options): string[] {
  const totals = acceptedReadings(readings).map(
    ({ start, scoring }) =>
      `the tiles that it ${scoring === "arrival" ? "lands on" : "leaves"}, ${start === "counted" ? "with" : "without"} its starting tile`,
  );
  return [
    "Checking needs a C compiler, and Linux or macOS. On Windows, check in WSL 2 with the command for Linux. On macOS, bigfish first tests whether it can check there. Where it cannot, use your course's CI.",
    board
      ? `The tiles, row by row, are: ${board.map((row) => row.join(" ")).join(" / ")}.`
      : "Each border tile is worth 1. The inner tiles may have any values.",
    dialect.move
      ? `A move is typed as ${JSON.stringify(dialect.move)}.`
      : "Moves may be typed in any usual way, such as a direction and a distance, or a row and a column. Say how in your prompt.",
    "The AI may take any of the best tiles that it can reach.",
    `A side's score is the sum of ${totals.join("; or of ")}. Score both sides alike.`,
    ...(memoryErrors === "fail"
      ? ["A memory error, such as reading outside an array, fails the rule `finishes`."]
      : []),
  ];
}
