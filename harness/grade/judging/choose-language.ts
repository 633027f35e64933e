import { posix } from "node:path";
import { isEarlierWork } from "../../files/side-folders.js";
import type { SourceFile } from "../../files/source-file.js";
import { games } from "../../games/games.js";
import type { Language } from "../../run/language.js";
import type { Config } from "../config/config.js";
import { languagesOf } from "../config/load-config.js";

/** The accepted language that `sources` are graded in: the course's main one if they hold any of it. */
export function chooseLanguage(sources: readonly SourceFile[], config: Config): Language | undefined {
  const current = sources.filter(({ path }) => !isEarlierWork(path));
  return chooseAmong(current, config) ?? chooseAmong(sources, config);
}

function chooseAmong(sources: readonly SourceFile[], config: Config): Language | undefined {
  const held = config.languages.filter((language) => holds(sources, language));
  if (held[0] === config.languages[0]) return held[0];
  const entries = sources.filter(({ path }) => posix.parse(path).name === config.game.entryName);
  return held.find((language) => holds(entries, language)) ?? held[0];
}

/** For sources in no accepted language: what they are, and what would grade them. */
export function whyNoLanguage(sources: readonly SourceFile[], config: Config): string {
  const paths = sources.map(({ path }) => path);
  return languageHint(paths, config) ?? `There is no ${acceptedIn(config)} source file.`;
}

/** Undefined if no language is known for any of these files. */
export function languageHint(paths: readonly string[], config: Config): string | undefined {
  const sources = paths.map((path) => ({ path }));
  for (const game of [config.game, ...games]) {
    const language = languagesOf(game).find((other) => holds(sources, other));
    if (language === undefined) continue;
    const mismatch = `This is written in ${language.name}, and the assignment takes ${acceptedIn(config)}.`;
    return game === config.game
      ? `${mismatch} A course that accepts it adds --languages ${language.id}.`
      : `${mismatch} If it is for "${game.title}", use --game ${game.id}.`;
  }
  return undefined;
}

function acceptedIn({ languages }: Config): string {
  return languages.map(({ name }) => name).join(" or ");
}

/** A build file alone, which has no extension, is no sign of a language. */
function holds(sources: readonly { path: string }[], language: Language): boolean {
  return sources.some(({ path }) => language.isSource(path) && posix.extname(path) !== "");
}
