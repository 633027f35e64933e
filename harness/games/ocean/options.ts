import * as z from "zod";
import { wayName } from "../../../reference/ocean/print.js";
import { type Reading, stopReadings, turnReadings } from "../../../reference/ocean/reading.js";
import { edgeName } from "./faults/catalogue/grid.js";
import { termOf, termSchema } from "./term-schema.js";

/** `between` ends at some moment after only L fish remain. It has no goldens of its own. */
export const stopAnswers = [...stopReadings, "between"] as const;

export const optionsSchema = z.strictObject({
  rules: termSchema,
  readings: z
    .strictObject({
      turn: z
        .array(z.enum(turnReadings))
        .min(1)
        .default([...turnReadings])
        .describe("Whether a fish can act again in one sweep."),
      stop: z
        .array(z.enum(stopAnswers))
        .min(1)
        .default([...stopAnswers])
        .describe("When the simulation may end."),
    })
    .prefault({})
    .describe("The readings of the handout that count as correct."),
  strictOutput: z.boolean().default(false).describe("Fail `output` unless it has the handout's exact form."),
});

export type Options = z.infer<typeof optionsSchema>;

/** The reading to show: the reference's own, as far as the course accepts it. `between` allows either way to stop. */
export function usualReading({ readings }: Options): Reading {
  const [turn = "rescan"] = turnReadings.filter((answer) => readings.turn.includes(answer));
  const [stop = "settle"] = stopReadings.filter((answer) => readings.stop.includes(answer));
  return { turn, stop };
}

/** Each follows "A program may be one in which". */
export const readingTexts = {
  rescan: "a fish that moves into a cell not yet scanned acts again in that sweep",
  once: "each fish acts once in a sweep",
  settle: "the simulation ends after a sweep that changes nothing",
  "all-large": "the simulation also ends before a sweep if only L fish remain",
  between: "the simulation ends at some other moment after only L fish remain",
};

export function describeOptions({ rules, readings, strictOutput }: Options): string[] {
  const [first, second] = termOf(rules).swimOrder;
  const either = (answers: readonly (keyof typeof readingTexts)[]): string =>
    answers.map((answer) => `${readingTexts[answer]} (\`${answer}\`)`).join("; or ");
  return [
    `Turns: ${either(readings.turn)}.`,
    `Stopping: ${either(readings.stop)}.`,
    "A program must keep to one reading on every ocean, and must also end when M or S fish are left for good.",
    `The edge blocks a swim as a fish does, so a fish in ${edgeName(first)} swims ${wayName(second)}.`,
    strictOutput
      ? "Output must have the handout's exact form: `BEGINNING:`, rows such as `| L | __ | M |`, `END:`, and nothing else."
      : "Any readable style of output is accepted.",
  ];
}
