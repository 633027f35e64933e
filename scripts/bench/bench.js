// Measures each ratio of docs/performance.md side by side. `--quick` leaves out the class of 2,000.
import { execa } from "execa";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import "../build.js";
import { makeClass, sourcesIn } from "./class.js";
import { measure, measurePair } from "./measure.js";

const scratch = mkdtempSync(join(tmpdir(), "bigfish-bench-"));
const at = (...parts) => join(scratch, ...parts);
const tool = (name) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", name) : name);
const bigfish = (...args) =>
  execa(process.execPath, ["dist/bigfish.js", ...args], { env: { BIGFISH_CACHE: at("cache") } });
const javac = (folder) =>
  execa(tool("javac"), ["-d", mkdtempSync(at("classes-")), ...sourcesIn(folder)], { reject: false });

const one = join("submissions", "ocean", "correct-rescan-settle");
const check = () => bigfish("check", one, "--format", "json");
const grade = (size) => bigfish("grade", at(`class-${size}`), "--out", at(`out-${size}`));

try {
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
  console.log((await execa(tool("javac"), ["-version"])).stdout);
  const { sandbox, submissions } = JSON.parse((await check()).stdout);
  console.log(
    `Sandbox: ${sandbox}\n\n| Measure | bigfish | Against | Ratio | Target |\n|---|---|---|---|---|`,
  );

  const small = makeClass(at("class-200"), 200);
  const limit = pLimit(availableParallelism());
  const compiled = await measure(() =>
    Promise.all(readdirSync(small).map((name) => limit(() => javac(join(small, name))))),
  );
  const graded = await measure(() => grade(200));
  report("A class of 200, against one `javac` each", graded, compiled, 0.6);

  const [checked, compiledOne] = await measurePair(check, () => javac(one), 7);
  report("`check`, against one `javac`", checked, compiledOne, 2);
  report(
    `\`check\`, against \`java\` for each of ${submissions[0].runs} oceans`,
    checked,
    await loop(submissions[0].runs),
    1 / 25,
  );
  report("Regrading the class, against its first run", await measure(() => grade(200)), graded, 0.05);

  const bare = () => execa(process.execPath, ["-e", "0"]);
  report("`--help`, against `node -e 0`", ...(await measurePair(() => bigfish("--help"), bare, 21)), 2);

  if (!process.argv.includes("--quick")) {
    makeClass(at("class-2000"), 2000);
    const large = await measure(() => grade(2000));
    report("A class of 2,000, against 200: time", large, graded, 11);
    report("A class of 2,000, against 200: memory", large, graded, 2, "megabytes");
  }
  const runs = JSON.parse(readFileSync(at("out-200", "results.json"), "utf8")).submissions.map(
    (result) => result.runs,
  );
  console.log(
    `\nThe class of 200 was judged on ${runs.reduce((sum, more) => sum + more).toLocaleString("en")} oceans.`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
for (const part of ["marking", "similar"]) {
  console.log();
  await execa(process.execPath, [join("scripts", "bench", `${part}.js`)], { stdio: "inherit" });
}

async function loop(oceans) {
  await execa(tool("javac"), ["-d", at("loop"), ...sourcesIn(one)]);
  return measure(async () => {
    for (let left = oceans; left > 0; left--)
      await execa(tool("java"), ["-cp", at("loop"), "BigFishGame", "2", "3", "5", "4"]);
  });
}

function report(name, ours, theirs, target, unit = "seconds") {
  const show = ({ seconds, megabytes }) =>
    `${seconds.toPrecision(3)} s${megabytes > 0 ? `, ${Math.round(megabytes)} MB` : ""}`;
  const ratio = ours[unit] / theirs[unit];
  console.log(
    `| ${name} | ${show(ours)} | ${show(theirs)} | ${ratio.toPrecision(2)} | ${target}${ratio <= target ? "" : ", missed"} |`,
  );
}
