import * as z from "zod";
import type { Example } from "../../games/judgement.js";
import type { SavedExample } from "../results.js";
import { readStored } from "../store/read-stored.js";

const exampleFileSchema = z.object({
  version: z.literal(1),
  game: z.string(),
  rule: z.string(),
  case: z.json().refine((value) => value !== null),
});

export function savedExample(game: string, rule: string, example: Example | null): SavedExample {
  return { fileName: `${rule}.json`, content: JSON.stringify({ version: 1, game, rule, case: example }) };
}

export async function readExample(path: string): Promise<{ game: string; example: Example }> {
  const saved = await readStored(path, exampleFileSchema, "an example that bigfish saved");
  return { game: saved.game, example: saved.case as Example };
}
