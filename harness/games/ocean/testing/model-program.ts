import seedrandom from "seedrandom";
import { type Layout, randomLayout } from "../../../../reference/ocean/layout.js";
import { printRun } from "../../../../reference/ocean/print.js";
import { defaultTerm } from "../../../../reference/ocean/term-rules.js";
import { packagePath } from "../../../files/package-paths.js";
import type { BatchProgram, Outcome, RunRequest } from "../../../run/program.js";
import type { Judgement } from "../../judgement.js";
import { catalogueFor } from "../faults/catalogue/catalogue.js";
import type { Fault } from "../faults/catalogue/fault.js";
import { judge } from "../judge.js";
import { optionsSchema } from "../options.js";

/** A program whose END is any function of its BEGINNING. It tries the diagnosis on more bugs than we can compile. */
export function modelProgram(endOf: (beginning: Layout) => Layout): BatchProgram {
  const run = ({ args, seed, tape = [] }: RunRequest): Outcome => {
    const [L = 0, M = 0, S = 0, side = 0] = args.map(Number);
    const draws = tape.values();
    const more = seedrandom.alea(String(seed));
    const beginning = randomLayout({ L, M, S }, side, () => draws.next().value ?? more());
    const stdout = printRun(beginning, endOf(beginning));
    return { kind: "exited", code: 0, stdout, stderr: "", steps: 0, readInput: false };
  };
  return {
    kind: "batch",
    steerable: true,
    runBatch: async (requests) => requests.map(run),
    close: async () => {},
  };
}

export function judgeModel(program: BatchProgram, options: unknown = {}, seed = "test"): Promise<Judgement> {
  return judge(program, {
    seed,
    options: optionsSchema.parse(options),
    fixtureFolders: [packagePath("fixtures", "ocean")],
  });
}

export function faultNamed(text: string, term = defaultTerm): Fault {
  const fault = catalogueFor(term).find((other) => other.text === text);
  if (fault === undefined) throw new Error(`There is no fault "${text}".`);
  return fault;
}

export function rulesWith(status: string, { rules }: Judgement): string[] {
  return rules.filter((rule) => rule.status === status).map(({ id }) => id);
}
