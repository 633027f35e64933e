import { countsOf } from "../../../../reference/ocean/layout.js";
import type { BatchProgram, Outcome, RunRequest, SourceLine } from "../../../run/program.js";
import { OutputReader } from "../output/output-reader.js";
import type { Lab } from "./lab.js";

/** Turns X, Y, Z and A into lines to type. */
type Typing = (numbers: readonly string[]) => string[];

/** The handout's order, the side first, and each with the smallest fish first. */
const orders = [
  [0, 1, 2, 3],
  [3, 0, 1, 2],
  [2, 1, 0, 3],
  [3, 2, 1, 0],
];

/** The likeliest first: a line for each number, or one for all, and perhaps after an Enter to start. */
const typings = [[], [""]].flatMap((first) =>
  ["\n", " ", ","].flatMap((between) =>
    orders.map((order): Typing => (numbers) => [
      ...first,
      ...order
        .map((at) => numbers[at])
        .join(between)
        .split("\n"),
    ]),
  ),
);

/** These fish fit in the ocean whichever number is taken for its side. */
const [large, medium, small, side] = [5, 6, 7, 8];
const probe: RunRequest = {
  args: [large, medium, small, side].map(String),
  seed: 1,
  steps: 1_000_000,
  seconds: 2,
};
const mostStopped = 4;

const fits = { noOcean: 0, wrongFish: 1, right: 2 };

/** A program that asks for the four numbers in place of taking them. */
export interface Asking {
  /** The same program, with its numbers typed in. */
  typed: BatchProgram;
  /** Where it crashed for want of them, if it did. */
  at?: SourceLine;
}

/** Whether it is worth runs outside its budget to find out. Where a program cannot be steered, nor can its reading be seen. */
export function mayAsk({ budget, steerable, trials }: Lab): boolean {
  return !budget.isBinding && (!steerable || trials.some(({ outcome }) => outcome.readInput));
}

/** It asks if it lays out the ocean better with the numbers typed than without. */
export async function findAsking(program: BatchProgram): Promise<Asking | undefined> {
  const [given] = await program.runBatch([probe]);
  if (fitOf(given) === fits.right) return undefined;

  const requests = typings.map((typing) => ({ ...probe, typed: typing(probe.args) }));
  const found = (await program.runBatch(requests, { maxStopped: mostStopped })).map(fitOf);
  const best = Math.max(...found);
  const typing = typings[found.indexOf(best)];
  if (typing === undefined || best <= fitOf(given)) return undefined;
  return { typed: typedInto(program, typing), at: given?.kind === "crashed" ? given.at : undefined };
}

function typedInto(program: BatchProgram, typing: Typing): BatchProgram {
  return {
    kind: "batch",
    steerable: program.steerable,
    runBatch: (batch, options) =>
      program.runBatch(
        batch.map((request) => ({ ...request, typed: typing(request.args) })),
        options,
      ),
    codeMap: program.codeMap?.bind(program),
    close: () => program.close(),
  };
}

function fitOf(outcome: Outcome | undefined): number {
  const printed = outcome?.stdout.slice(0, 10_000) ?? "";
  const { beginning } = new OutputReader().read(printed, side, true);
  if (beginning === undefined) return fits.noOcean;
  const { L, M, S } = countsOf(beginning);
  return L === large && M === medium && S === small ? fits.right : fits.wrongFish;
}
