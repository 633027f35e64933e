import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { SourceFile } from "../files/source-file.js";
import { names } from "../folder/names.js";
import { OutputFolder } from "../folder/output-folder.js";
import { loadConfig } from "../grade/config/load-config.js";
import { InputError } from "../input-error.js";
import { openSubmission } from "../intake/open-submission.js";
import type { IntakeOptions } from "../intake/submission.js";
import { grammarOf } from "./code/grammars.js";
import type { SimilarOptions } from "./protocol.js";

/** The config and the command line together. */
export interface Settings {
  starter: { path: string; sources: SourceFile[] }[];
  teams: string[][];
  min: number;
  sameIds: boolean;
  intake: IntakeOptions;
  warnings: string[];
}

/** Without `--config`, the config is the one that the class was graded by, here or beside its folder. */
export async function settingsFor(folder: string, options: SimilarOptions): Promise<Settings> {
  if (!existsSync(join(folder, names.results))) {
    throw new InputError(
      `There is no ${names.results} in ${folder}. Give the output folder of bigfish grade.`,
    );
  }
  const { config: name, game } = (await new OutputFolder(folder).read()).results;
  const found = name === null ? undefined : [name, join(folder, "..", name)].find((path) => existsSync(path));
  const config = await loadConfig({ config: options.config ?? found, game });
  const intake = {
    limits: config.limits,
    entryName: config.game.entryName,
    isSource: (path: string) => grammarOf(path) !== undefined,
  };
  const starter = [];
  for (const path of new Set([
    ...config.similar.starter.map((one) => relative(".", one) || "."),
    ...(options.starter ?? []),
  ])) {
    starter.push({ path, sources: await readStarter(path, intake) });
  }
  const isLost = name !== null && config.path === undefined;
  const lost = `${folder} was graded by ${name}, which is not here. If it names starter code or teams, give it as --config.`;
  const { min = 0.4, sameIds = false } = options;
  return { starter, teams: config.similar.teams, min, sameIds, intake, warnings: isLost ? [lost] : [] };
}

async function readStarter(path: string, intake: IntakeOptions): Promise<SourceFile[]> {
  if (!existsSync(path)) throw new InputError(`There is no starter code at ${path}.`);
  const handIn = await (await openSubmission(path, intake)).read();
  if (handIn.kind === "sources") return handIn.sources;
  throw new InputError(`The starter code at ${path} cannot be read. ${handIn.reason}`);
}
