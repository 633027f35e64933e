import { type Command, Option } from "commander";
import { basename, join, resolve } from "node:path";
import { InputError } from "../input-error.js";
import { isFolder } from "../files/is-folder.js";
import { packagePath } from "../files/package-paths.js";
import type { Game } from "../games/game.js";
import { games } from "../games/games.js";
import { loadConfig } from "../grade/config/load-config.js";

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
      (dir, earlier: string[] = []) => [...earlier, dir],
    )
    .addOption(new Option("--game <game>", "only this game").choices(games.map(({ id }) => id)))
    .option("--config <file>", "the course's config (default: bigfish.yaml, if there is one)");
}

/** The folders of each game that has any. */
export async function fixtureFolders(flags: FixtureFlags): Promise<Map<Game, readonly string[]>> {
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
  return new Map(found);
}

/** A folder may hold a folder per game, or be named after its game. Any other is the course's game's. */
function partFor(game: Game, dir: string, courseGame: Game): string[] {
  if (!isFolder(dir)) throw new InputError(`There is no folder ${dir}.`);
  if (games.some(({ id }) => isFolder(join(dir, id)))) return [join(dir, game.id)].filter(isFolder);
  const owner = games.find(({ id }) => id === basename(resolve(dir))) ?? courseGame;
  return owner === game ? [dir] : [];
}
