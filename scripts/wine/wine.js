// Runs the students' kit under Wine, and fails if anything differs from Linux. Arguments pick trials by a part of their names.
import { execa } from "execa";
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { Prefix } from "./prefix.js";
import { programs, writePrograms } from "./programs.js";
import { addStudent } from "./student.js";
import { missingTools, windowsTools } from "./tools.js";
import { assertNothingIsLeft, marksOf, trials } from "./trials.js";

const students = [
  { profile: "José O'Neil Ñúñez", extractAll: true },
  { profile: "Иван 李", extractAll: false },
];

/** Outside Linux a busy machine's delays are charged to a program, which would then be judged on fewer oceans. */
const config =
  "languages: [typescript, python]\npoints: { growth: 20 }\nlimits: { submissionSeconds: 900 }\n";

const scratch = mkdtempSync(join(tmpdir(), "bigfish-wine-"));
const prefix = new Prefix(join(scratch, "prefix"));
const tidy = () => prefix.close().then(() => rm(scratch, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => tidy().then(() => process.exit(2)));

try {
  process.exitCode = (await tryAll()) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  await tidy();
}

async function tryAll() {
  const { values: releases, positionals: wanted } = parseArgs({
    allowPositionals: true,
    options: {
      node: { type: "string", default: "22" },
      jdk: { type: "string", default: "21" },
      python: { type: "string", default: "3.12" },
    },
  });
  const chosen = Object.entries(trials).filter(
    ([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)),
  );
  if (chosen.length === 0) throw new Error(`No trial has such a name:\n${Object.keys(trials).join("\n")}`);
  const missing = await missingTools();
  if (missing.length > 0) throw new Error(missing.join("\n"));

  const tools = await windowsTools(envPaths("bigfish-wine", { suffix: "" }).cache, releases);
  await import("../build.js");
  const [marks] = await Promise.all([marksOnLinux(), prefix.boot(tools)]);
  for (const part of ["package.json", "dist", "fixtures"])
    await cp(part, join(prefix.drive, "bigfish", part), { recursive: true });

  let passes = true;
  for (const given of students) {
    console.log(`\nC:\\users\\${given.profile}, with ${given.extractAll ? "Extract All" : "unzip"}`);
    const student = await addStudent(prefix, join(scratch, "bigfish-kit.zip"), given);
    for (const [name, trial] of chosen) {
      try {
        await trial(student, marks);
        await assertNothingIsLeft(student);
        console.log(`✓ ${name}`);
      } catch (error) {
        console.log(`✗ ${name}\n${error.message.replace(/^/gm, "    ")}`);
        passes = false;
        prefix.kill();
      }
    }
  }
  return passes;
}

/** Writes the kit, and grades with it here. Windows has no sandbox, so neither has this. */
async function marksOnLinux() {
  const here = execa({ cwd: scratch, env: { BIGFISH_SANDBOX: "none", BIGFISH_SEED: "" } });
  writeFileSync(join(scratch, "bigfish.yaml"), config);
  writePrograms(join(scratch, "class"));
  await here(process.execPath, [resolve("dist", "bigfish.js"), "init", "--for", "students"]);
  await here("unzip", ["-q", "bigfish-kit.zip"]);
  const kit = (...words) => here("sh", ["bigfish-kit/bigfish", ...words], { reject: words[0] !== "check" });
  await kit("grade", "class", "--out", "marks");
  const grade = marksOf(JSON.parse(readFileSync(join(scratch, "marks", "results.json"), "utf8")));
  const check = {};
  for (const [name, { fails }] of Object.entries(programs)) {
    Object.assign(
      check,
      marksOf(JSON.parse((await kit("check", join("class", name), "--format", "json")).stdout)),
    );
    const failed = check[name].rules.filter(({ status }) => status === "fail").map(({ id }) => id);
    assert.deepEqual(failed, fails, `On Linux, "${name}" fails [${failed}], and should fail [${fails}].`);
  }
  return { check, grade };
}
