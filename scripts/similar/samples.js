import { execaNode } from "execa";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { batches } from "../accuracy/batches.js";

const configs = {
  ".c": "game: ocean",
  ".java": "game: penguins",
  ".py": "{ mainLanguage: python, limits: { submissionSeconds: 0.01 } }",
};

/** The programs in the accuracy suite whose files have this ending, each with its `id` and `sources`. */
export function programsOf(ending) {
  return batches()
    .flatMap(({ name }) => {
      const folder = join("submissions", "accuracy", name);
      const batch = name.split("/")[1];
      return readdirSync(folder).map((id) => ({
        id: `${batch}-${id}`,
        sources: sourcesIn(join(folder, id)),
      }));
    })
    .filter(({ sources }) => extname(sources[0].path) === ending);
}

/** Writes `programs` as a class, and an output folder for it. Graded for the other game, or for Python with no time, they are hardly run. */
export async function storeClass(programs, folder) {
  for (const { id, sources } of programs) {
    for (const { path, text } of sources) {
      const file = join(folder, "class", id, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
  const [config, out] = [join(folder, "bigfish.yaml"), join(folder, "marks")];
  writeFileSync(config, configs[extname(programs[0].sources[0].path)]);
  await bigfish("grade", join(folder, "class"), "--config", config, "--out", out);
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
