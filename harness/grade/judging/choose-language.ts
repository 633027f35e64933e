import { posix } from "node:path";
import { isEarlierWork } from "../../files/side-folders.js";
import type { SourceFile } from "../../files/source-file.js";
import { games } from "../../games/games.js";
import type { Language } from "../../run/language.js";
import type { Config } from "../config/config.js";
import { languagesOf } from "../config/load-config.js";

/** The accepted language that `sources` are graded in: the handout's if they hold any of it. */
export function chooseLanguage(sources: readonly SourceFile[], config: Config): Language | undefined {
  const current = sources.filter(({ path }) => !isEarlierWork(path));
  return chooseAmong(current, config) ?? chooseAmong(sources, config);
}

function chooseAmong(sources: readonly SourceFile[], config: Config): Language | undefined {
  const held = config.languages.filter((language) => holds(sources, language));
  if (held[0]?.id === config.game.languages[0]) return held[0];
  const entries = sources.filter(({ path }) => posix.parse(path).name === config.game.entryName);
  return held.find((language) => holds(entries, language)) ?? held[0];
}

/** For sources in no accepted language: what they are, and what would grade them. */
export function languageHint(sources: readonly SourceFile[], config: Config): string {
  const accepted = config.languages.map(({ name }) => name).join(" or ");
  for (const game of [config.game, ...games]) {
    const language = languagesOf(game).find((other) => holds(sources, other));
    if (language === undefined) continue;
    const mismatch = `This is written in ${language.name}, and the assignment takes ${accepted}.`;
    return game === config.game
      ? `${mismatch} A course that accepts it adds --languages ${language.id}.`
      : `${mismatch} If it is for "${game.title}", use --game ${game.id}.`;
  }
  return `There is no ${accepted} source file.`;
}

/** A build file alone, which has no extension, is no sign of a language. */
function holds(sources: readonly SourceFile[], language: Language): boolean {
  return sources.some(({ path }) => language.isSource(path) && posix.extname(path) !== "");
}
