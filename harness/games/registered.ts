// One line for each game.
export { ocean } from "./ocean/game.js";
export { penguins } from "./penguins/game.js";
