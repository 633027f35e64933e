import { stringify } from "yaml";
import type { Config } from "./config.js";

/**
 * The text of a config to hand to students: the course's rules, points and limits. It is written afresh, so
 * neither the seed nor a comment can come along, and it needs no sandbox. `fixtures` names the folders that
 * are handed out with it.
 */
export function publicConfigText(config: Config, fixtures: readonly string[] = []): string {
  const { game, rules } = config;
  const [manual, judged] = [rules.filter((rule) => rule.manual), rules.filter((rule) => !rule.manual)];
  return stringify({
    version: 1,
    game: game.id,
    mainLanguage: config.languages[0]?.id,
    languages: config.languages.map((language) => language.id),
    ...Object.fromEntries(Object.entries(config.releases).map(([id, release]) => [id, { release }])),
    points: Object.fromEntries(judged.map((rule) => [rule.id, rule.maxPoints])),
    rulesOff: game.rules.map((rule) => rule.id).filter((id) => !judged.some((rule) => rule.id === id)),
    manualRules: manual.map(({ id, statement, maxPoints }) => ({ id, statement, points: maxPoints })),
    limits: config.limits,
    fixtures,
    detail: config.detail,
    [game.id]: config.options,
  });
}
