import envPaths from "env-paths";
import { join, resolve } from "node:path";

/** A path in the user's cache, which `BIGFISH_CACHE` moves. Nothing is created. */
export function cachePath(...parts: string[]): string {
  const moved = process.env.BIGFISH_CACHE;
  return join(moved ? resolve(moved) : envPaths("bigfish", { suffix: "" }).cache, ...parts);
}
