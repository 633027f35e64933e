import type { Game } from "./game.js";

/** The first is the default. */
export const games: Game[] = [];
