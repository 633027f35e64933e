import { execaNode } from "execa";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compare } from "./compare.js";

const suite = join("submissions", "accuracy");
const ending = ".labels.json";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Each is a folder `GAME/BATCH` of the suite, beside its labels. */
export function batches() {
  return readdirSync(suite).flatMap((game) =>
    readdirSync(join(suite, game))
      .filter((file) => file.endsWith(ending))
      .map((file) => ({ game, name: `${game}/${file.slice(0, -ending.length)}` })),
  );
}

/** The programs of the batches whose names start with `prefix`, each with its label. */
export function labelled(prefix) {
  return batches()
    .filter(({ name }) => name.startsWith(prefix))
    .flatMap(({ name: batch }) =>
      Object.entries(read(join(suite, batch + ending))).map(([name, label]) => ({
        ...label,
        name,
        path: join(suite, batch, name),
      })),
    );
}

/** Grades a batch with no config, and compares the results with its labels. `flags` are for `bigfish grade`. */
export async function measure({ game, name }, flags = []) {
  const out = mkdtempSync(join(tmpdir(), "bigfish-accuracy-"));
  try {
    const languages = game === "ocean" ? ["--languages", "python"] : [];
    const args = ["grade", join(suite, name), "--game", game, ...languages, "--out", out, ...flags];
    await execaNode("dist/bigfish.js", args, { ipc: false });
    return compare(read(join(suite, name + ending)), read(join(out, "results.json")));
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}
