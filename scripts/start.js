// Grades the sample class into out/. With no JDK or no Python, it grades the other samples, and says what is missing.
import "./install.js";
import { mkdtempSync, readdirSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const { execaNode } = await import("execa");
await import("./build.js");

const samples = join("submissions", "ocean");
const bigfish = (args, options) =>
  execaNode("dist/bigfish.js", args, { reject: false, ipc: false, ...options });
const languages = ["--languages", "ts,py"];
const grade = (folder) => bigfish(["grade", folder, ...languages, "--out", "out"], { stdio: "inherit" });

/** A sample that tries each toolchain, and the names of the samples that need it. */
const toolchains = [
  { language: "Java", sample: "missing-semicolon", names: /^(?!typescript-|python-)/ },
  { language: "Python", sample: "python-correct", names: /^python-/ },
];
const missing = [];
for (const { sample, ...toolchain } of toolchains) {
  const trial = await bigfish(["check", join(samples, sample), ...languages, "--format", "json"]);
  const { status, problem } = JSON.parse(trial.stdout).submissions[0];
  if (status !== "graded") missing.push({ ...toolchain, problem });
}

if (missing.length === 0) {
  process.exitCode = (await grade(samples)).exitCode;
} else {
  const folder = mkdtempSync(join(tmpdir(), "bigfish-samples-"));
  for (const name of readdirSync(samples).filter((each) => !missing.some(({ names }) => names.test(each)))) {
    await cp(join(samples, name), join(folder, name), { recursive: true });
  }
  process.exitCode = (await grade(folder)).exitCode;
  await rm(folder, { recursive: true });
  for (const { language, problem } of missing)
    console.log(`\nThe ${language} samples were not graded. ${problem}`);
}
