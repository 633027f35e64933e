// Grades the sample class into out/. With no JDK, it grades the TypeScript samples, and says what is missing.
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
const grade = (folder) =>
  bigfish(["grade", folder, "--languages", "ts", "--out", "out"], { stdio: "inherit" });

const trial = await bigfish(["check", join(samples, "missing-semicolon"), "--format", "json"]);
const { status, problem } = JSON.parse(trial.stdout).submissions[0];

if (status === "graded") {
  process.exitCode = (await grade(samples)).exitCode;
} else {
  const folder = mkdtempSync(join(tmpdir(), "bigfish-samples-"));
  for (const name of readdirSync(samples).filter((other) => other.startsWith("typescript-"))) {
    await cp(join(samples, name), join(folder, name), { recursive: true });
  }
  process.exitCode = (await grade(folder)).exitCode;
  await rm(folder, { recursive: true });
  console.log(`\nOnly the TypeScript samples were graded. ${problem}`);
}
