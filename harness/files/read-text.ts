import { readFile } from "node:fs/promises";
import { decodeText } from "./decode-text.js";
import { InputError, messageOf } from "../input-error.js";

/** Reads a file that the user named. `what` is its role, for the error: "the layout". */
export async function readText(path: string, what: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InputError(`Cannot read ${what} ${path}. ${messageOf(error)}`);
  });
  return decodeText(bytes).text;
}
