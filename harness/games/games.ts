import type { Game } from "./game.js";
import { ocean } from "./ocean/game.js";
import { penguins } from "./penguins/game.js";

/** The first is the default. */
export const games: Game[] = [ocean, penguins];
