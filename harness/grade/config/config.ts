import type { Limits } from "../../limits.js";
import type { Game } from "../../games/game.js";
import type { Language } from "../../run/language.js";
import type { Detail, Grading } from "../results.js";
import type { LatePolicy } from "./late.js";

/** The config file and the command line together, with every default filled in. */
export interface Config {
  /** The file that was read, or undefined for the default rules. */
  path: string | undefined;
  game: Game;
  /** The game's own section, as `game.options` parsed it. */
  options: unknown;
  /** The accepted ones, the main one first. */
  languages: Language[];
  /** By language id, the release that the course teaches, where it states one. */
  releases: Record<string, number>;
  seed: string;
  /** Nobody chose the seed, so an output folder's own may take its place. */
  hasDefaultSeed: boolean;
  /** The rules that are on, with their points. Those that a person marks come last. */
  rules: Grading["rules"];
  limits: Limits;
  /** The built-in folder, then the course's own. */
  fixtureFolders: string[];
  detail: Detail;
  late: LatePolicy | undefined;
  /** `starter` has whole paths. Only comparing needs them to exist. */
  similar: { starter: string[]; teams: string[][] };
  requireSandbox: boolean;
}
