import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { InputError } from "../input-error.js";
import { defaultSeed } from "../grade/config/config-schema.js";
import type { Config } from "../grade/config/config.js";
import { configFileName, loadConfig } from "../grade/config/load-config.js";
import { isInside } from "../files/real-path.js";
import { YamlFile } from "../grade/yaml/yaml-file.js";
import { type Output, writeOutputs, type Written } from "./outputs.js";
import { configSchemaText, schemaFileName, starterConfig } from "./starter-config.js";
import { studentsPage } from "./students-page.js";
import { type Course, type Target, targets } from "./targets.js";
import { jdkToInstall } from "./template.js";

export interface InitOptions {
  for?: Target;
  repository?: Course["repository"];
  game?: string;
  config?: string;
  force?: boolean;
}

export interface Initialised {
  /** The config that was there already, and was followed. */
  followed: string | undefined;
  written: Written[];
  warnings: string[];
}

/** Sets up a course in `dir`. A config that exists is followed, and never rewritten. */
export async function initCourse(dir: string, options: InitOptions): Promise<Initialised> {
  const { for: target, repository = "student" } = options;
  const isWorkflow = target === "github" || target === "gitlab";
  if (options.repository && !isWorkflow)
    throw new InputError("--repository goes with --for github or --for gitlab.");

  const followed = findConfig(dir, options);
  const config = { ...(await load(followed, options.game)), path: followed ?? join(dir, configFileName) };
  const page = {
    path: "for-students.md",
    content: studentsPage(config),
    purpose: "the rules and points, for students",
  };
  const outputs = [
    ...(followed === undefined ? starter(config) : []),
    { ...page, incidental: target !== undefined },
    ...(target === undefined ? [] : await targets[target]({ dir, config, repository })),
  ];
  const written = await writeOutputs(dir, outputs, options.force === true);

  const isPublic =
    isWorkflow && repository === "student" && followed !== undefined && isInside(followed, dir);
  const warnings = [
    ...(isPublic && (await holdsSeed(followed))
      ? [
          `${followed} holds your seed. Move it out before students get this repository: the workflow does not need it.`,
        ]
      : []),
    ...(target === "gradescope" ? doubtsAboutJava(config) : []),
  ];
  return { followed, written, warnings };
}

/** The seed in force may be the environment's, so this reads the file. */
async function holdsSeed(path: string): Promise<boolean> {
  const { seed = defaultSeed } = (await YamlFile.read(path)).parse(
    z.looseObject({ seed: z.unknown().optional() }),
  );
  return seed !== defaultSeed;
}

function doubtsAboutJava(config: Config): string[] {
  if ("java" in config.releases || !config.languages.some(({ id }) => id === "java")) return [];
  return [
    `The config states no java.release, so a student with a JDK newer than the autograder's ${jdkToInstall(config)} is not warned by their own check.`,
  ];
}

/** A plain `init` starts a new course, so only `--for` falls back on the working directory's config. */
function findConfig(dir: string, options: InitOptions): string | undefined {
  const places = [join(dir, configFileName), ...(options.for ? [configFileName] : [])];
  return options.config ?? places.find((path) => existsSync(path));
}

async function load(path: string | undefined, game: string | undefined): Promise<Config> {
  const defaults = await loadConfig({ config: false, game });
  if (path === undefined) return defaults;
  const config = await loadConfig({ config: path });
  if (game === undefined || game === config.game.id) return config;
  throw new InputError(`${path} is for the ${config.game.id} game. Set up ${game} in a folder of its own.`);
}

function starter(defaults: Config): Output[] {
  return [
    {
      path: configFileName,
      content: starterConfig(defaults),
      purpose: "the rules and points, for you to edit",
    },
    {
      path: schemaFileName,
      content: configSchemaText(defaults),
      purpose: "lets an editor check the config",
      incidental: true,
    },
  ];
}
