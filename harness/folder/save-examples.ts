import { readdir, readFile, rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../files/write-atomically.js";
import type { Feedback } from "../grade/results.js";

/** Makes `folder` hold the examples in `details`, and no earlier ones. Other files there are left alone. */
export async function saveExamples(folder: string, details: Feedback["details"]): Promise<void> {
  const wanted = new Map(
    Object.values(details).flatMap(({ example }) =>
      example ? [[example.fileName, `${example.content}\n`]] : [],
    ),
  );
  const present = await readdir(folder).catch(() => []);
  for (const name of present.filter((other) => other.endsWith(".json"))) {
    const content = await readFile(join(folder, name), "utf8").catch(() => "");
    if (content === wanted.get(name)) wanted.delete(name);
    else if (content.startsWith('{"version":1,"game":')) await rm(join(folder, name));
  }
  for (const [name, content] of wanted) await writeAtomically(join(folder, name), content);
  // It fails, as it should, unless the folder is now empty.
  if (present.length > 0) await rmdir(folder).catch(() => undefined);
}
