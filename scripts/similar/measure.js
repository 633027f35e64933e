// Prints the figures of docs/similar.md: how disguised copies rank against the unrelated pairs of the accuracy suite.
// Its arguments are a seed, and then the endings of the languages to try.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import "../build.js";
import { disguise, disguises } from "./disguise.js";
import { bigfish, programsOf, storeClass } from "./samples.js";

const [seed = "bigfish", ...endings] = process.argv.slice(2);
const trials = {
  ...Object.fromEntries(disguises.map((way) => [way, [way]])),
  "all but stuffed": disguises.filter((way) => way !== "stuffed"),
  all: disguises,
  "renamed and broken": ["renamed", "broken"],
};

for (const ending of endings.length > 0 ? endings : [".java", ".c", ".py"]) {
  const originals = programsOf(ending);
  const unrelated = await pairsIn(originals);
  const atLeast = (least) => unrelated.filter(({ similarity }) => similarity >= least).length;
  console.log(
    `\n${originals.length} programs in ${ending}. Of their ${(originals.length * (originals.length - 1)) / 2} pairs, ` +
      `${atLeast(0.4)} reach 0.4 and ${atLeast(0.6)} reach 0.6.\n`,
  );
  console.log("| Copies | Lowest | Median | Closest unrelated | Copies above it |\n|---|---|---|---|---|");
  for (const [name, ways] of Object.entries(trials)) {
    const copies = originals.map(({ id, sources }) => ({
      id: `${id}+`,
      sources: disguise(sources, ways, seed + id),
    }));
    const pairs = await pairsIn([...originals, ...copies]);
    const isCopy = ({ a, b }) => a.replace("+", "") === b.replace("+", "");
    const closest = pairs.find((pair) => !isCopy(pair))?.similarity ?? 0;
    const scores = originals
      .map(({ id }) => pairs.find((pair) => isCopy(pair) && pair.a === id)?.similarity ?? 0)
      .sort((one, other) => one - other);
    const figures = [scores[0], scores[scores.length >> 1], closest].map((figure) => figure.toFixed(2));
    const above = scores.filter((score) => score > closest).length;
    console.log(`| ${name} | ${figures.join(" | ")} | ${above} of ${scores.length} |`);
  }
}

async function pairsIn(some) {
  const scratch = mkdtempSync(join(tmpdir(), "bigfish-similar-"));
  try {
    const { stdout } = await bigfish(
      "similar",
      await storeClass(some, scratch),
      "--format",
      "json",
      "--min",
      "0.1",
    );
    return JSON.parse(stdout).pairs;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
