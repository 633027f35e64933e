// All comparing is done in this thread: it holds up no server, and its code stays out of the chunks that grading needs.
import { parentPort } from "node:worker_threads";
import { InputError } from "../input-error.js";
import { Reader } from "./code/reader.js";
import { compareFolder, type Comparison } from "./comparison.js";
import type { Answer, Question } from "./protocol.js";

const reader = new Reader();
let comparison: Comparison | undefined;

parentPort?.on("message", async (question: Question) => parentPort?.postMessage(await answer(question)));

async function answer(question: Question): Promise<Answer> {
  try {
    if ("compare" in question) {
      comparison = await compareFolder(question.compare.folder, question.compare.options, reader);
      return { value: comparison.likeness };
    }
    if (comparison === undefined) throw new InputError("Nothing has been compared yet.");
    return { value: await comparison.sideBySide(...question.pair) };
  } catch (error) {
    return error instanceof InputError ? { refusal: error.message } : { failure: error };
  }
}
