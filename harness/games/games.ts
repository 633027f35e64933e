import type { Game } from "./game.js";
import * as registered from "./registered.js";

/** The first is the default. */
export const games: Game[] = [...new Set([registered.ocean, ...Object.values(registered)])];
