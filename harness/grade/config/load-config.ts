import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as z from "zod";
import { InputError } from "../../input-error.js";
import { isFolder } from "../../files/is-folder.js";
import { defaultLimits } from "../../limits.js";
import { packagePath } from "../../files/package-paths.js";
import type { Game } from "../../games/game.js";
import { games } from "../../games/games.js";
import type { Language } from "../../run/language.js";
import { languages } from "../../run/languages.js";
import type { ConfigChoices } from "../options.js";
import { suggest } from "../suggest.js";
import { YamlFile } from "../yaml/yaml-file.js";
import { type ConfigFile, configSchema, defaultSeed, gameIdSchema } from "./config-schema.js";
import type { Config } from "./config.js";

export const configFileName = "bigfish.yaml";

export async function loadConfig(choices: ConfigChoices = {}): Promise<Config> {
  const { path, file } = await readConfig(choices.config);
  return { ...configIn(file, choices), path };
}

/** One game's section alone, whichever game the rest of the config is for. */
export async function loadOptions<Options>(game: Game<Options>, named?: string): Promise<Options> {
  const { file } = await readConfig(named);
  return file.parse(z.looseObject({ [game.id]: game.options.optional() }))[game.id] ?? game.options.parse({});
}

async function readConfig(chosen: ConfigChoices["config"]): Promise<{ path?: string; file: YamlFile }> {
  const named = chosen ?? (existsSync(configFileName) && configFileName);
  const path = named === false ? undefined : named;
  return { path, file: path === undefined ? new YamlFile(configFileName, "") : await YamlFile.read(path) };
}

export function configIn(file: YamlFile, choices: ConfigChoices): Config {
  const stated = file.parse(z.looseObject({ game: gameIdSchema.optional() })).game;
  const game = findGame(choices.game ?? stated);
  const written = parseFor(game, stated, file);
  if (choices.seed === "") throw new InputError("The seed cannot be empty.");
  // A secret that is not set reaches a workflow as empty text.
  const seed = choices.seed ?? (process.env.BIGFISH_SEED || written.seed);
  const options = written[game.id] ?? game.options.parse({});

  return {
    path: file.path,
    game,
    options,
    languages: acceptedLanguages(game, choices.languages ?? [], written, file),
    releases: releasesIn(written),
    // An accent is one character on most systems, and two on some.
    seed: seed?.normalize() ?? defaultSeed,
    hasDefaultSeed: seed === undefined,
    rules: rulesInForce(game, options, written, file),
    limits: { ...defaultLimits, ...written.limits },
    fixtureFolders: [packagePath("fixtures", game.id), ...courseFixtures(written, file)],
    detail: written.detail ?? "full",
    late: written.late,
    similar: {
      starter: (written.similar?.starter ?? []).map((name) => besideFile(name, file)),
      teams: written.similar?.teams ?? [],
    },
    requireSandbox: written.requireSandbox ?? false,
  };
}

/** The languages that `game` can judge, the handout's first. */
export function languagesOf(game: Game): Language[] {
  return game.languages.flatMap((id) => languages.filter((language) => language.id === id));
}

function findGame(id: string | undefined): Game {
  const game = id === undefined ? games[0] : games.find((other) => other.id === id);
  if (game !== undefined) return game;
  throw new InputError(`There is no game "${id}". ${suggest(String(id), gameIdSchema.options)}`);
}

/** Where the file suits only the game that it states, one sentence says so, and not one for each of its rules. */
function parseFor(game: Game, stated: string | undefined, file: YamlFile): ConfigFile {
  try {
    return file.parse(configSchema([game]));
  } catch (error) {
    if (stated === undefined || !configSchema([findGame(stated)]).safeParse(file.document.toJS()).success)
      throw error;
    throw file.refuse({
      path: ["game"],
      message: `This config names rules of the ${stated} game. For ${game.id}, give another as --config.`,
    });
  }
}

function acceptedLanguages(
  game: Game,
  flagged: readonly string[],
  written: ConfigFile,
  file: YamlFile,
): Language[] {
  const possible = languagesOf(game);
  /** By its id, or by the extension of its files. */
  const find = (word: string, refuse: (message: string) => Error): Language => {
    const typed = word.toLowerCase();
    const language =
      possible.find(({ id }) => id === typed) ?? possible.find((other) => other.isSource(`a.${typed}`));
    if (language !== undefined) return language;
    throw refuse(`"${word}" is not a language of the ${game.id} game. ${suggest(word, game.languages)}`);
  };
  const added = flagged.map((word) => find(word, (message) => new InputError(message)));
  const listed = (written.languages ?? []).map((word, at) =>
    find(word, (message) => file.refuse({ path: ["languages", at], message })),
  );
  const main = find(written.mainLanguage ?? game.languages[0], (message) =>
    file.refuse({ path: ["mainLanguage"], message }),
  );
  return [...new Set([main, ...possible.filter((language) => [...listed, ...added].includes(language))])];
}

function rulesInForce(game: Game, options: unknown, written: ConfigFile, file: YamlFile): Config["rules"] {
  const statements = game.statements?.(options);
  const rules = game.rules.map(({ id, statement, points }) => ({
    id,
    statement: statements?.[id] ?? statement,
    maxPoints: written.points?.[id] ?? points,
    manual: false,
  }));
  for (const [at, { id, statement, points }] of (written.manualRules ?? []).entries()) {
    if (rules.some((rule) => rule.id === id)) {
      throw file.refuse({ path: ["manualRules", at, "id"], message: `There is already a rule "${id}".` });
    }
    rules.push({ id, statement, maxPoints: points, manual: true });
  }
  const inForce = rules.filter((rule) => !written.rulesOff?.includes(rule.id));
  if (inForce.some((rule) => rule.maxPoints > 0)) return inForce;
  throw file.refuse({
    path: [written.points === undefined ? "rulesOff" : "points"],
    message: "No rule is left with any points.",
  });
}

function releasesIn(written: ConfigFile): Config["releases"] {
  const stated = languages.flatMap(({ id }) => {
    const { release } = (written[id] ?? {}) as { release?: number };
    return release === undefined ? [] : [[id, release] as const];
  });
  return Object.fromEntries(stated);
}

function courseFixtures(written: ConfigFile, file: YamlFile): string[] {
  return (written.fixtures ?? []).map((name, at) => {
    const folder = besideFile(name, file);
    if (isFolder(folder)) return folder;
    throw file.refuse({ path: ["fixtures", at], message: `There is no folder ${folder}.` });
  });
}

function besideFile(name: string, file: YamlFile): string {
  return resolve(dirname(file.path), name.replaceAll("\\", "/"));
}
