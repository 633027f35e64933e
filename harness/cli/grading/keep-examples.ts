import { join } from "node:path";
import { cachePath } from "../../files/cache-path.js";
import { messageOf } from "../../input-error.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { names } from "../../folder/names.js";
import { fingerprintOf } from "../../files/fingerprint.js";
import type { CheckOptions } from "../../grade/options.js";
import type { Feedback } from "../../grade/results.js";
import { warn } from "../terminal.js";
import { replayCommand, repositoryCommand } from "./replay-command.js";

/**
 * Saves a check's examples, and gives each its replay command. In the cache they are named by their content,
 * so a later check never changes what an earlier command replays.
 */
export async function keepExamples(
  { details }: Feedback,
  path: string,
  options: CheckOptions & { out?: string },
): Promise<void> {
  try {
    for (const example of Object.values(details).flatMap((detail) => detail.example ?? [])) {
      example.repositoryCommand = repositoryCommand(path, example.fileName, options);
      const file =
        options.out === undefined
          ? cachePath(names.examples, `${fingerprintOf(example.content).slice(0, 8)}-${example.fileName}`)
          : join(options.out, names.examples, example.fileName);
      await writeAtomically(file, `${example.content}\n`);
      example.command = replayCommand(path, file, options);
    }
  } catch (error) {
    warn(`The examples could not be saved, so the report spells them out. ${messageOf(error)}`);
  }
}
