import type { z } from "zod";
import { InputError } from "../../input-error.js";
import { readText } from "../../files/read-text.js";

/** Reads a JSON file that bigfish wrote. `kind` names what it should be: "a saved example". */
export async function readStored<Value>(
  path: string,
  schema: z.ZodType<Value>,
  kind: string,
): Promise<Value> {
  const parsed = schema.safeParse(parseJson(await readText(path, "the file")), { reportInput: true });
  if (parsed.success) return parsed.data;

  const isNewer = parsed.error.issues.some(
    ({ path, input }) => /^(schemaVersion|version)$/.test(path.join()) && Number(input) > 1,
  );
  throw new InputError(
    isNewer ? `${path} was written by a newer bigfish. Upgrade to read it.` : `${path} is not ${kind}.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
