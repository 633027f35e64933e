// What the benchmark times.
import { execa } from "execa";
import { appendFileSync, cpSync, mkdtempSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { mainFileIn, sourcesIn } from "./class.js";
import { measure, median } from "./measure.js";

const saves = 3;

/** A failed check is no failure of the benchmark. */
export async function bigfish(...args) {
  const result = await execa(process.execPath, ["dist/bigfish.js", ...args], { reject: false });
  if (result.exitCode !== 0 && result.exitCode !== 1) throw result;
  return result;
}

export function grade(folder, flags = []) {
  return bigfish("grade", folder, "--out", `${folder}-marks`, ...flags);
}

/** Each compiles the sources of one folder, into `scratch`. */
export function compilers(scratch) {
  const command = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "javac") : "javac";
  const out = () => mkdtempSync(join(scratch, "compiled-"));
  const javac = (folder) =>
    execa(command, ["-encoding", "UTF-8", "-d", out(), ...sourcesIn(folder, ".java")]);
  javac.version = async () => (await execa(command, ["-version"])).stdout;
  const cc = (folder) =>
    execa("cc", ["-o", join(out(), "game"), ...sourcesIn(folder, ".c"), "-lm"], { reject: false });
  return { javac, cc };
}

/** One launch for each student, on all cores. */
export function compileAll(folder, compile) {
  const limit = pLimit(availableParallelism());
  return measure(() => Promise.all(readdirSync(folder).map((id) => limit(() => compile(join(folder, id))))));
}

/** Grades a class one student at a time, and notes when each is done. The first also pays for the compiler's start. */
export async function secondsOfEach(folder) {
  const api = await import("../../dist/api.js");
  const times = [];
  const onProgress = () => times.push(performance.now() / 1000);
  const { submissions } = await api.grade(folder, {
    out: `${folder}-marks`,
    config: false,
    jobs: 1,
    onProgress,
  });
  return submissions.map(({ id }, at) => ({ id, seconds: times[at + 1] - times[at] }));
}

/** The median time from a save of a copy of `path`, in `folder`, until its report is printed. */
export async function secondsOfSaves(path, folder) {
  cpSync(path, folder, { recursive: true });
  const watcher = execa(process.execPath, ["dist/bigfish.js", "check", folder, "--watch"], { reject: false });
  const lines = watcher.iterable({ from: "stderr" });
  const reported = async () => {
    for (let line; !(line = await lines.next()).done;) if (line.value.startsWith("Watching")) return;
    throw new Error(`--watch ended by itself on ${path}.`);
  };
  try {
    const taken = [];
    await reported();
    while (taken.length < saves) {
      const start = performance.now();
      appendFileSync(mainFileIn(folder), `// Save ${taken.length}\n`);
      await reported();
      taken.push({ seconds: (performance.now() - start) / 1000 });
    }
    return { taken: median(taken) };
  } finally {
    watcher.kill();
    await watcher;
  }
}
