import { Option } from "commander";
import { games } from "../games/games.js";

export function gameOption(): Option {
  const ids = games.map(({ id }, at) => (at === 0 ? `${id} (the default)` : id));
  return new Option("--game <id>", `the assignment: ${ids.join(" or ")}`);
}
