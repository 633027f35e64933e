import { Option } from "commander";
import { games } from "../games/games.js";

export function gameOption(): Option {
  const ids = games.map(({ id }, at) => (at === 0 ? `${id} (the default)` : id));
  return new Option("--game <id>", `the assignment: ${ids.join(" or ")}`);
}

export function configOption(): Option {
  return new Option("--config <file>", "the course's config (default: bigfish.yaml in this folder, if any)");
}

/** For a flag that may be given several times. */
export function addOne(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
