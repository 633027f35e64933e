import { type Command, Option } from "commander";
import { basename, join, resolve } from "node:path";
import { InputError } from "../input-error.js";
import { isFolder } from "../files/is-folder.js";
import { isInside, realPath } from "../files/real-path.js";
import { packagePath } from "../files/package-paths.js";
import type { Game } from "../games/game.js";
import { games } from "../games/games.js";
import { printable } from "../report/printable.js";
import { loadConfig, loadOptions } from "../grade/config/load-config.js";
import { addOne, configOption } from "./shared-options.js";

export interface FixtureFlags {
  fixtures?: string[];
  game?: string;
  config?: string;
}

export function addFixtureOptions(command: Command): Command {
  return command
    .option(
      "--fixtures <dir>",
      "use this folder in place of the built-in and the config's; repeatable",
      addOne,
    )
    .addOption(new Option("--game <game>", "only this game").choices(games.map(({ id }) => id)))
    .addOption(configOption());
}

export interface GameFixtures {
  game: Game;
  options: unknown;
  folders: string[];
  /** The one among them that was made for the config's rules. */
  made?: string;
}

/** The folders of each game that has any. */
export async function fixtureFolders(flags: FixtureFlags): Promise<GameFixtures[]> {
  const config = await loadConfig({ game: flags.game, config: flags.config });
  const chosen = flags.game === undefined ? games : [config.game];
  const foldersOf = (game: Game): readonly string[] => {
    if (flags.fixtures !== undefined) return flags.fixtures.flatMap((dir) => partFor(game, dir, config.game));
    return game === config.game ? config.fixtureFolders : [packagePath("fixtures", game.id)];
  };
  const found = chosen
    .map((game) => [game, foldersOf(game)] as const)
    .filter(([, folders]) => folders.length > 0);
  if (found.length === 0)
    throw new InputError(`${flags.fixtures?.join(", ")} holds no fixtures of the ${config.game.id} game.`);
  return Promise.all(
    found.map(async ([game, folders]) => underRules(game, await loadOptions(game, flags.config), folders)),
  );
}

/** The built-in goldens are those of the default rules, so under others they are neither checked nor rewritten. */
async function underRules(game: Game, options: unknown, folders: readonly string[]): Promise<GameFixtures> {
  const builtIn = realPath(packagePath("fixtures", game.id));
  const own = folders.filter((folder) => realPath(folder) !== builtIn && !isInside(folder, builtIn));
  const made = own.length < folders.length ? (await game.madeFixtures?.(options))?.folder : undefined;
  return { game, options, made, folders: made === undefined ? [...folders] : [made, ...own] };
}

export function tellMade({ made }: GameFixtures): string[] {
  return made === undefined ? [] : [`The fixtures made for this config's rules are in ${printable(made)}`];
}

/** A folder may hold a folder per game, or be named after its game. Any other is the course's game's. */
function partFor(game: Game, dir: string, courseGame: Game): string[] {
  if (!isFolder(dir)) throw new InputError(`There is no folder ${dir}.`);
  if (games.some(({ id }) => isFolder(join(dir, id)))) return [join(dir, game.id)].filter(isFolder);
  const owner = games.find(({ id }) => id === basename(resolve(dir))) ?? courseGame;
  return owner === game ? [dir] : [];
}
