import { readFile } from "node:fs/promises";
import type { z } from "zod";
import { decodeText } from "../../files/decode-text.js";
import { InputError } from "../../files/input-error.js";

/** Reads a JSON file that bigfish wrote. `kind` names what it should be: "a saved example". */
export async function readStored<Value>(
  path: string,
  schema: z.ZodType<Value>,
  kind: string,
): Promise<Value> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "ENOENT" ? "There is no such file." : error.message;
    throw new InputError(`Cannot read ${path} as ${kind}. ${cause}`);
  });
  const parsed = schema.safeParse(parseJson(decodeText(bytes).text), { reportInput: true });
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
