import type { z } from "zod";
import type { Program } from "../run/program.js";
import type { Evidence, Example, Judgement } from "./judgement.js";

/** One assignment. It judges a `Program`, and starts no process itself. */
export interface Game<Options = unknown> {
  /** As in `--game`. Also its folder in `fixtures/` and its section of the config. */
  id: string;
  title: string;
  /** The handout's name for the program, with no extension. */
  entryName: string;
  /** The languages that it can judge. The first is the handout's, and the only one accepted by default. */
  languages: readonly [string, ...string[]];
  /** In report order, starting with `builds`. */
  rules: readonly Rule[];
  /** Its section of the config. Parsing `{}` gives the defaults. */
  options: z.ZodType<Options>;
  /** By id, the statements of the rules that its options can change. */
  statements?(options: Options): Record<string, string>;
  handout?(options: Options): Promise<Handout>;
  /** The accepted readings and demands in plain sentences, for the page that students get. */
  describe(options: Options): string[];
  /** Does ahead of time what `judge` needs for any program. Throws an `InputError` for a bad fixture. */
  prepare?(context: JudgeContext<Options>): Promise<void>;
  /** The same program and context give the same judgement, at any load. */
  judge(program: Program, context: JudgeContext<Options>): Promise<Judgement>;
  /** Runs a saved example again. Throws an `InputError` if the example is not one of this game's. */
  replay(
    program: Program,
    example: Example,
    context: JudgeContext<Options>,
    wanted?: { trace?: boolean },
  ): Promise<Replay>;
  /** Whether `replay` can give a `trace`: every turn beside the reference's, with all that was printed. */
  traces?: boolean;
  /** Turns a layout file into an example, in a game that has layouts. */
  exampleFromLayout?(text: string, fileName: string): Example;
  /** Where its options call for other fixtures than the built-in ones, it makes those, and their goldens. */
  madeFixtures?(options: Options): Promise<MadeFixtures | undefined>;
  /** What each golden in a fixture folder should hold, by its path in that folder. Names end in `.golden`. */
  goldens(folder: string, options: Options): Promise<Map<string, string>>;
  audit(folders: readonly string[], options: Options): Promise<Audit>;
}

export interface Rule {
  id: string;
  /** The rule, for a first-year student: "The eater takes its prey's cell." */
  statement: string;
  points: number;
}

export interface JudgeContext<Options = unknown> {
  seed: string;
  options: Options;
  /** The built-in folder, then the course's own. */
  fixtureFolders: readonly string[];
}

/** A game's own parts of the assignment's text, in Markdown. */
export interface Handout {
  /** An introduction, and the rules under headings of level 2. */
  task: string;
  /** What follows the program's name in a command. */
  arguments: string;
  example: string;
}

export interface MadeFixtures {
  /** Where a bundle keeps them, so that its users need not wait for them to be made again. */
  bundledAt: string;
  /** Where they are now. */
  folder: string;
}

export interface Replay {
  /** `unreached`: the program could not be brought to the example's start. */
  status: "pass" | "fail" | "unreached";
  message: string;
  evidence: Evidence[];
}

/** Every known fault, against the fixtures, and in some games against the referee. */
export interface Audit {
  /** What the fixtures were tried under: one column each. */
  readings: string[];
  faults: AuditedFault[];
  /** How the referee judged a program with no fault. */
  correct?: AuditPlay[];
}

export interface AuditedFault {
  rule: string;
  fault: string;
  /** One per reading. Empty for a fault that no fixture is asked to show. */
  findings: AuditFinding[];
  /** How the referee judged a program with the fault, in each dialect. */
  plays?: AuditPlay[];
}

export interface AuditPlay {
  dialect: string;
  /** What was wrong with the verdicts, if anything: "also fails score". */
  error?: string;
}

export type AuditFinding =
  | { kind: "caught"; fixture: string }
  /** `suggestion` is the text of a fixture that would catch it. */
  | { kind: "missed"; suggestion: string }
  /** No output tells it from a correct program. */
  | { kind: "harmless" };
