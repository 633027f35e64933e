import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "../files/decode-text.js";
import { listFiles } from "../files/list-files.js";
import { writeAtomically } from "../files/write-atomically.js";
import type { Game } from "./game.js";

/** `found` is missing for a missing golden, and `wanted` for an orphan, whose fixture is gone. */
export interface Golden {
  file: string;
  found?: string;
  wanted?: string;
}

/** Every golden that a folder has or should have. */
export async function surveyGoldens(game: Game, folder: string, options: unknown): Promise<Golden[]> {
  const wanted = await game.goldens(folder, options);
  const present = new Set(listFiles(folder, (path) => path.endsWith(".golden")));
  return [...new Set([...wanted.keys(), ...present])].sort().map((path) => {
    const file = join(folder, path);
    return {
      file,
      wanted: wanted.get(path),
      found: present.has(path) ? decodeText(readFileSync(file)).text : undefined,
    };
  });
}

export async function updateGolden({ file, wanted }: Golden): Promise<void> {
  await (wanted === undefined ? rm(file) : writeAtomically(file, wanted));
}
