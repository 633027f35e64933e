// Prints the tables of docs/performance.md. `--quick` leaves out the classes of 2,000.
import { execa } from "execa";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import "../build.js";
import { labelled } from "../accuracy/batches.js";
import { classSize, makeClass, variedPrograms } from "./class.js";
import { bigfish, compileAll, compilers, grade, secondsOfEach, secondsOfSaves } from "./commands.js";
import { measure, measurePairs, median } from "./measure.js";

const isQuick = process.argv.includes("--quick");
const scratch = mkdtempSync(join(tmpdir(), "bigfish-bench-"));
const at = (...parts) => join(scratch, ...parts);
process.env.BIGFISH_CACHE = at("cache");

const { javac, cc } = compilers(scratch);
const python = ["--languages", "python"];
const penguins = ["--game", "penguins"];
/** Some ten of a kind, from all through the suite. */
const someOf = (prefix, kind) => {
  const all = labelled(prefix).filter((label) => label.kind === kind);
  return all.filter((_, index) => index % Math.ceil(all.length / 11) === 0).map(({ path }) => path);
};
const [correct, faulty] = ["correct", "faulty"].map((kind) => someOf("ocean/batch", kind));
const check = (path, flags = []) => bigfish("check", path, "--format", "json", ...flags);

try {
  // The first use with a JDK fills the cache.
  const { sandbox } = JSON.parse((await check(correct[0])).stdout);
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node},`);
  console.log(`${(await javac.version()).trim()}, sandbox: ${sandbox}\n`);
  console.log("| Measure | bigfish | Against | Ratio | Target |\n|---|---|---|---|---|");

  const programs = variedPrograms();
  const varied = makeClass(at("varied"), programs);
  const graded = await measure(() => grade(varied));
  report(
    `The varied class of ${classSize}, against one \`javac\` each`,
    graded,
    await compileAll(varied, javac),
    0.5,
  );

  const each = await secondsOfEach(makeClass(at("each"), [programs[0], ...programs]));
  const slowest = each.slice(1).sort((a, b) => b.seconds - a.seconds);
  report("Its slowest submission, against its median", slowest[0], median(slowest), 5);

  for (const [name, paths, target] of [
    ["a correct program", correct, 1.5],
    ["a faulty one", faulty, 2.5],
  ]) {
    report(
      `\`check\` of ${name}, against one \`javac\``,
      ...(await measurePairs(paths, check, javac)),
      target,
    );
  }
  for (const [name, paths, target] of [
    ["A save under `--watch`", correct, 0.7],
    ["A save of a faulty program", faulty],
  ]) {
    const saves = await measurePairs(
      paths,
      (path) => secondsOfSaves(path, mkdtempSync(at("watched-"))),
      javac,
    );
    report(`${name}, against one \`javac\``, ...saves, target);
  }

  if (!isQuick) {
    const tenfold = makeClass(at("tenfold"), programs, 10 * classSize);
    const large = await measure(() => grade(tenfold));
    report("Ten times the class: time", large, graded, 11);
    report("Ten times the class: memory", large, graded, 2, "megabytes");
  }
  report("Regrading the class, against its first run", await measure(() => grade(varied)), graded, 0.05);
  const bare = () => execa(process.execPath, ["-e", "0"]);
  const helps = await measurePairs(new Array(21).fill("--help"), bigfish, bare);
  report("`--help`, against `node -e 0`", ...helps, 2);

  await reportOthers("Python", "ocean/python", python, javac, "a `javac` of a Java program");
  await reportOthers("penguins", "penguins/", penguins, cc, "one `cc`");

  console.log("\n| The slowest of the varied class | Took | It is |\n|---|---|---|");
  const named = slowest.map(({ id, seconds }) => ({ ...programs[Number.parseInt(id) - 1], seconds }));
  const designs = named.filter(
    ({ name }, place) => named.findIndex((other) => other.name === name) === place,
  );
  for (const { name, kind, broken, seconds } of designs.slice(0, 5)) {
    console.log(
      `| ${name} | ${seconds.toPrecision(2)} s | ${kind}${broken.includes("finishes") ? ", and hangs or crashes" : ""} |`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
for (const part of isQuick ? [] : ["marking", "similar"]) {
  console.log();
  await execa(process.execPath, [join("scripts", "bench", `${part}.js`)], { stdio: "inherit" });
}

/** Python has no compiler to be set against, so it gets as many launches of `javac`. */
async function reportOthers(name, prefix, flags, compiler, against) {
  const programs = labelled(prefix);
  const folder = makeClass(at(name), programs);
  const sources = compiler === javac ? makeClass(at("java"), variedPrograms(), programs.length) : folder;
  const graded = await measure(() => grade(folder, flags));
  report(
    `${programs.length} ${name} programs, against ${against} each`,
    graded,
    await compileAll(sources, compiler),
  );
  const compileOne = compiler === javac ? () => javac(correct[0]) : compiler;
  const checks = await measurePairs(someOf(prefix, "correct"), (path) => check(path, flags), compileOne);
  report(`\`check\` of a correct one, against ${against}`, ...checks);
}

function report(name, ours, theirs, target, unit = "seconds") {
  const show = ({ seconds, megabytes }) =>
    `${seconds.toPrecision(3)} s${megabytes > 0 ? `, ${Math.round(megabytes)} MB` : ""}`;
  const ratio = ours[unit] / theirs[unit];
  const verdict = target === undefined ? "" : `${target}${ratio <= target ? "" : ", missed"}`;
  console.log(
    `| ${name} | ${show(ours)} | ${show(theirs)} | ${ratio.toPrecision(ratio < 1 || ratio >= 5 ? 2 : 3)} | ${verdict} |`,
  );
}
