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
const samples = programsOf(".java");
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
  const [meanwhile, afterwards] = await savesAroundComparing(marks);
  console.log(
    `| Saving a decision in \`review\` meanwhile | ${meanwhile.toFixed(2)} s | 0.3 s${missed(meanwhile <= 0.3)} |`,
  );
  console.log(`| The same, once it has compared | ${afterwards.toFixed(2)} s | |`);
  console.log(
    `\nIt listed ${pairs.length.toLocaleString("en")} pairs, with ${found} of the ${copies.length} copies.`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

/** The median seconds of 11 saves while `review` compares, and of 11 after. */
async function savesAroundComparing(marks) {
  const server = bigfish("review", marks, "--no-open");
  try {
    const { origin, search } = new URL(String(await once(server.stdout, "data")));
    const ask = async (path, request) => {
      const response = await fetch(`${origin}/api/${path}${search}`, request);
      const text = await response.text();
      if (!response.ok) throw new Error(text);
    };
    const save = async (students) => {
      const times = [];
      for (const { id } of students) {
        const body = JSON.stringify({ decisions: [{ student: id, comment: "Seen.", seen: [] }] });
        times.push((await measure(() => ask("step", { method: "POST", body }))).seconds);
      }
      return times.sort((one, other) => one - other)[times.length >> 1];
    };
    const [, meanwhile] = await Promise.all([ask("similar"), save(own.slice(0, 11))]);
    return [meanwhile, await save(own.slice(11, 22))];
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
