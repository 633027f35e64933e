import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { programs, untidy } from "./programs.js";
import { kitCommand, until } from "./student.js";

const faulty = Object.keys(programs).find((name) => name.startsWith("faulty"));
/** The kit has no marking page. Node is named in full, as the student's folder has a node.cmd. */
const installed = String.raw`C:\tools\node.exe C:\bigfish\dist\bigfish.js`;

/** What must be the same on both systems, by student. */
export function marksOf({ submissions }) {
  return Object.fromEntries(
    submissions.map(({ id, status, problem, score, maxScore, reading, watched, fixtures, rules }) => [
      id,
      { status, problem, score, maxScore, reading, watched, fixtures, rules },
    ]),
  );
}

/** Each takes a student and Linux's marks, and throws at a difference. */
export const trials = {
  async "check gives Linux's marks"({ kit }, marks) {
    for (const [name, { fails }] of Object.entries(programs)) {
      const ran = await kit(`check "class\\${name}" --format json`);
      assert.ok(ran.stdout.startsWith("{"), `It ended with ${ran.exitCode}.\n${ran.stderr}`);
      assert.deepEqual(marksOf(JSON.parse(ran.stdout)), { [name]: marks.check[name] });
      assert.equal(ran.exitCode, fails.length > 0 ? 1 : 0);
    }
  },

  async "grade gives Linux's marks, and again over its own files"({ kit, cwd }, marks) {
    for (let round = 0; round < 2; round++) {
      assertExit(await kit("grade class --out résultats"), 0);
      assert.deepEqual(
        marksOf(JSON.parse(readFileSync(join(cwd, "résultats", "results.json")))),
        marks.grade,
      );
      assert.deepEqual(hiddenIn(join(cwd, "résultats")), []);
    }
  },

  async "run follows a layout or an example, with and without --plain"({ kit, cwd }) {
    writeFileSync(join(cwd, "océan.txt"), "| M |\r\n");
    assertExit(await kit("check class\\spinning --out ."), 1);
    for (const flag of ["", "--plain"]) {
      assertExit(await kit(`run "class\\reads a file" --layout océan.txt ${flag}`), 0);
      assertExit(await kit(`run class\\spinning --replay examples\\finishes.json ${flag}`), 1, /1 s of CPU/);
    }
  },

  async "a file that a program leaves open, or a process, harms no other run"({ kit, cwd }) {
    mkdirSync(join(cwd, "untidy"));
    writeFileSync(join(cwd, "untidy", "BigFishGame.java"), untidy);
    const { rules } = JSON.parse((await kit("check untidy --format json")).stdout).submissions[0];
    const broken = rules.filter(({ status }) => status !== "pass");
    assert.deepEqual(
      broken.map(({ id }) => id),
      ["finishes"],
    );
    assert.match(broken[0].message, /1 s of CPU/);
  },

  async "the command that a report prints can be pasted"({ kit, type, cwd }) {
    for (const name of [faulty, "hanging 魚"]) {
      const [, command] = /Watch it: (.*)/.exec((await kit(`check "class\\${name}"`)).stdout);
      assertExit(await type(command.replace(/^node /, "C:\\tools\\node.exe ")), 1, /^✗ /);
    }
    writeFileSync(join(cwd, "own.yaml"), "points: { builds: 1000 }\n");
    assertExit(await kit("check class\\uncompilable --config own.yaml"), 1, /0\/1000/);
  },

  async "--watch sees a save, and what it leaves when it is killed goes"({ start, kit, prefix, cwd }) {
    writeFileSync(join(cwd, "BigFishGame.java"), programs.uncompilable.files["BigFishGame.java"]);
    const { printed, ended } = start(`${kitCommand} check BigFishGame.java --watch`);
    await until("the first report", () => printed().stderr.includes("Watching"));
    writeFileSync(join(cwd, "BigFishGame.java"), programs["hanging 魚"].files["BigFishGame.java"]);
    await until("the second report", () => printed().stdout.includes("Fixed: builds"));
    killNode(prefix);
    await ended;
    assertExit(await kit("check class\\uncompilable"), 1);
  },

  async "a second grade waits for the first, but not once that is killed"({ start, prefix, cwd }) {
    const out = join(cwd, "locked");
    const first = start(`${kitCommand} grade class --out locked --plain`);
    await until("the lock", () => existsSync(out) && hiddenIn(out).some((name) => name.startsWith(".lock")));
    const holder = prefix.programs().find(({ command }) => command.includes("start.js"));
    const second = start(`${kitCommand} grade class --out locked`);
    await until("the second to wait", () => second.printed().stderr.includes("Waiting for it"));
    process.kill(holder.pid, "SIGKILL");
    await first.ended;
    assertExit(await second.ended, 0);
    assert.deepEqual(hiddenIn(out), []);
  },

  async "a file that is open is not replaced, and the error says why"({ kit, type, cwd }) {
    assertExit(await kit("grade class --out résultats"), 0);
    writeFileSync(join(cwd, "marks.csv"), "mine");
    const exporting = `${kitCommand} export résultats --to csv --out marks.csv`;
    assertExit(await type(`${exporting} <marks.csv`), 2, /marks\.csv is open in another program/);
    assert.equal(readFileSync(join(cwd, "marks.csv"), "utf8"), "mine");
    assertExit(await type(exporting), 0);
    assert.match(readFileSync(join(cwd, "marks.csv"), "utf8"), /hanging 魚/);
  },

  async "add copies a hand-in, and review serves the class"({ kit, start, prefix }) {
    assertExit(await kit("grade class --out résultats"), 0);
    assertExit(await kit("add résultats con class\\correct --reason late"), 0);
    const { printed, ended } = start(`${installed} review résultats --no-open`);
    const [address] = await until("the address", () => /http\S+/.exec(printed().stdout));
    assert.match(await (await fetch(address)).text(), /<title>bigfish review/);
    const listed = await (await fetch(address.replace("/?", "/api/class?"))).text();
    for (const id of ["con", ...Object.keys(programs)])
      assert.ok(listed.includes(JSON.stringify(id)), listed);
    killNode(prefix);
    await ended;
  },
};

/** For after each trial. */
export async function assertNothingIsLeft({ prefix, temp }) {
  await until("every process to end", () => prefix.programs().length === 0, 10).catch(() => undefined);
  assert.deepEqual(prefix.programs(), []);
  assert.deepEqual(
    readdirSync(temp).filter((name) => name.startsWith("bigfish")),
    [],
  );
}

function assertExit({ exitCode, stdout, stderr }, code, says = /^/) {
  assert.equal(exitCode, code, `It ended with ${exitCode}, not ${code}.\n${stdout}${stderr}`);
  assert.match(stdout + stderr, says);
}

/** Only bigfish itself: ending what it started is its own job. */
function killNode(prefix) {
  prefix.kill(/(start|bigfish)\.js/);
}

function hiddenIn(folder) {
  return readdirSync(folder).filter((name) => name.startsWith("."));
}
