import { execaNode } from "execa";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { batches } from "../accuracy/batches.js";

/** The programs of one game in the accuracy suite, each with its `id` and `sources`. */
export function programsOf(game) {
  return batches()
    .filter((batch) => batch.game === game)
    .flatMap(({ name }) => {
      const folder = join("submissions", "accuracy", name);
      const batch = name.split("/")[1];
      return readdirSync(folder).map((id) => ({
        id: `${batch}-${id}`,
        batch,
        sources: sourcesIn(join(folder, id)),
      }));
    });
}

/** Writes `programs` as a class, and an output folder for it. Graded for the other game, none of them is built or run. */
export async function storeClass(programs, folder) {
  for (const { id, sources } of programs) {
    for (const { path, text } of sources) {
      const file = join(folder, "class", id, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
  const game = programs[0].sources[0].path.endsWith(".c") ? "ocean" : "penguins";
  const out = join(folder, "marks");
  await bigfish("grade", join(folder, "class"), "--game", game, "--out", out);
  return out;
}

export function bigfish(...args) {
  return execaNode("dist/bigfish.js", args, { ipc: false });
}

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => /\.(java|c|py)$/.test(path))
    .sort()
    .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(join(folder, path), "utf8") }));
}
