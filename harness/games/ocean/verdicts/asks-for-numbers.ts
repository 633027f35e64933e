import type { SourceLine } from "../../../run/program.js";
import { verdictsOf } from "../../breach.js";
import type { Judgement } from "../../judgement.js";
import { type RuleId, rules } from "../rules.js";

const problem =
  "Your program asks for the numbers to be typed. It should take them as arguments on the command line: X Y Z A.";

/** The judgement of such a program as it was handed in. `typed` is its judgement with the numbers typed. */
export function asksForNumbers(typed: Judgement, at?: SourceLine): Judgement {
  const where = at && [{ ...at, proved: true }];
  return {
    rules: verdictsOf<RuleId>(
      rules.map(({ id }) => id).filter((id) => id !== "builds"),
      [
        {
          rule: "setup",
          message: problem,
          fault: "asks for the numbers in place of taking arguments",
          where,
          evidence: [],
        },
      ],
      () => ({
        cause: "program",
        message: "Not checked, because the program does not take its arguments.",
        waitsFor: ["setup"],
      }),
    ),
    reading: null,
    runs: 1,
    fixtures: { ...typed.fixtures, reached: 0, matched: 0 },
    notes: [],
    repair: {
      ...typed,
      slips: [{ message: `${problem} It was run again with the numbers typed in.`, ...at }],
    },
  };
}
