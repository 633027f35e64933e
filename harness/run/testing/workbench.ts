import { afterAll } from "vitest";
import { defaultLimits, type Limits } from "../../limits.js";
import type { Build, Language, RunSettings } from "../language.js";
import { chooseSandbox } from "../launcher/choose-sandbox.js";
import type { BatchProgram, Outcome, RunRequest } from "../program.js";

export type Files = Record<string, string>;

export interface Workbench {
  build(files: Files): Promise<Build>;
  load(files: Files, changes?: Changes): Promise<BatchProgram>;
}

export type Changes = Partial<Omit<RunSettings, "limits"> & { limits: Partial<Limits> }>;

/** One compiler for a test file. It and every program loaded through it are closed when the file ends. */
export async function workbench(language: Language, limits: Partial<Limits> = {}): Promise<Workbench> {
  const { kind: sandbox } = await chooseSandbox();
  const settings: RunSettings = { sandbox, limits: { ...defaultLimits, ...limits }, mode: "hosted" };
  const compiler = language.openCompiler(settings);
  const open: { close(): Promise<void> }[] = [compiler];
  afterAll(() => Promise.all(open.map((each) => each.close())));

  const build = (files: Files): Promise<Build> =>
    compiler.compile(
      Object.entries(files).map(([path, text]) => ({ path, text })),
      "Main",
    );
  const load = async (files: Files, changes: Changes = {}): Promise<BatchProgram> => {
    const built = await build(files);
    if (built.kind === "failed") throw new Error(JSON.stringify(built));
    const changed = { ...settings, ...changes, limits: { ...settings.limits, ...changes.limits } };
    const program = (await language.load(built.artifact, changed)) as BatchProgram;
    open.push(program);
    return program;
  };
  return { build, load };
}

/** Runs a program that does whatever its first argument names. */
export async function run(
  program: BatchProgram,
  name: string,
  request: Partial<RunRequest> = {},
): Promise<Outcome> {
  const [outcome] = await program.runBatch([{ args: [name], seed: 1, ...request }]);
  if (outcome === undefined) throw new Error("A batch of one gave no outcome.");
  return outcome;
}
