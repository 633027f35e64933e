// Times `bigfish similar` on a varied class of 2,000, in which 100 copies are hidden. An argument gives another size.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seedrandom from "seedrandom";
import "../build.js";
import { blend, disguise, disguises } from "../similar/disguise.js";
import { bigfish, programsOf, storeClass } from "../similar/samples.js";
import { measure } from "./measure.js";

const size = Number(process.argv[2] ?? 2000);
const scratch = mkdtempSync(join(tmpdir(), "bigfish-bench-"));
const random = seedrandom("similar");
const samples = programsOf("ocean");
const anySample = () => samples[Math.floor(random() * samples.length)].sources;

const own = Array.from({ length: size - Math.round(size / 20) }, (_, at) => ({
  id: `s${at}`,
  sources: blend(anySample(), [anySample(), anySample(), anySample()], `s${at}`),
}));
const copies = own
  .slice(0, size - own.length)
  .map(({ id, sources }) => ({ id: `${id}+`, sources: disguise(sources, disguises, id) }));

try {
  const marks = await storeClass([...own, ...copies], scratch);
  await lendVerdicts(marks);
  let pairs;
  const { seconds, cpuSeconds, megabytes } = await measure(async () => {
    ({ pairs } = JSON.parse((await bigfish("similar", marks, "--format", "json")).stdout));
  });
  const found = pairs.filter(({ a, b }) => b === `${a}+`).length;
  const missed = (isMet) => (isMet ? "" : ", missed");
  console.log(`| \`similar\`, with ${size.toLocaleString("en")} students | Took | Target |\n|---|---|---|`);
  console.log(
    `| Time | ${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU) | 60 s${missed(seconds < 60)} |`,
  );
  console.log(`| Memory | ${Math.round(megabytes)} MB | 1,000 MB${missed(megabytes < 1000)} |`);
  const saves = await savesWhileComparing(marks);
  const median = saves.sort((one, other) => one - other)[saves.length >> 1];
  console.log(
    `| Saving a decision in \`review\` meanwhile: median of ${saves.length} | ${median.toFixed(2)} s | 0.3 s${missed(median <= 0.3)} |`,
  );
  console.log(
    `\nIt listed ${pairs.length.toLocaleString("en")} pairs, with ${found} of the ${copies.length} copies.`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

/** Gives the seconds that each took. */
async function savesWhileComparing(marks) {
  const server = bigfish("review", marks, "--no-open");
  try {
    const { origin, search } = new URL(String(await once(server.stdout, "data")));
    const ask = async (path, request) => {
      const response = await fetch(`${origin}/api/${path}${search}`, request);
      const text = await response.text();
      if (!response.ok) throw new Error(text);
    };
    let isComparing = true;
    const comparing = ask("similar").finally(() => (isComparing = false));
    const saves = [];
    while (isComparing && saves.length < 20) {
      const start = performance.now();
      const decision = { student: own[saves.length].id, comment: "Seen.", seen: [] };
      await ask("step", { method: "POST", body: JSON.stringify({ decisions: [decision] }) });
      saves.push((performance.now() - start) / 1000);
    }
    await comparing;
    return saves;
  } finally {
    server.kill();
    await server.catch(() => undefined);
  }
}

/** The class is never run, so each verdict gets the faults and evidence of a sample's, which is much of what is read. */
async function lendVerdicts(marks) {
  const graded = join(scratch, "samples");
  await bigfish("grade", join("submissions", "ocean"), "--out", graded, "--shard", "1/2");
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const pathsIn = (folder) =>
    read(join(folder, "results.json")).submissions.map(({ verdict }) =>
      join(folder, "verdicts", `${verdict}.json`),
    );
  const real = pathsIn(graded).map(read);
  for (const [at, path] of pathsIn(marks).entries()) {
    writeFileSync(path, JSON.stringify({ ...real[at % real.length], sources: read(path).sources }));
  }
}
