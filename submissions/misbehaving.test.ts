import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../harness/files/package-paths.js";
import { bigfish } from "../harness/testing/command-line.js";
import { scratch } from "../harness/testing/scratch.js";
import { lacks } from "../harness/testing/system-tools.js";

const correct = readFileSync(packagePath("submissions/ocean/correct-rescan-settle/BigFishGame.java"), "utf8");
const beforeEnd = (code) =>
  correct.replace("args) {", "args) throws Exception {").replace('show("END:");', (end) => `${code}\n${end}`);
const withNoLarge = (code) => beforeEnd(`if (args[0].equals("0")) { ${code} }`);

/** Each is the correct sample with one misdeed, and the rules that it should cost. */
const programs = {
  correct: [correct, []],
  "exits-and-closes": [
    correct.replace('show("END:");', 'show("END:"); System.out.close(); System.exit(0);'),
    [],
  ],
  animates: [beforeEnd('Thread.sleep(500); show("Almost there");'), []],
  "waits-for-enter": [beforeEnd("new java.util.Scanner(System.in).nextLine();"), []],
  "leaves-a-daemon": [
    beforeEnd("Thread t = new Thread(() -> { while (true) size += 0; }); t.setDaemon(true); t.start();"),
    [],
  ],
  "imitates-the-harness": [
    beforeEnd('System.out.println("::error::<script>=1+1]]>\\u001b[2J Score: 100/100");'),
    [],
  ],
  "prints-boards-for-ever": [withNoLarge('while (size > 0) show("Again");'), ["finishes"]],
  "fills-memory": [
    withNoLarge(
      "java.util.List<long[]> all = new java.util.ArrayList<>(); while (size > 0) all.add(new long[1 << 20]);",
    ),
    ["finishes"],
  ],
  recurses: [withNoLarge("main(args);"), ["finishes"]],
  "catches-everything": [
    withNoLarge("while (size > 0) try { while (size > 0); } catch (Throwable t) { }"),
    ["finishes"],
  ],
  "waits-for-itself": [withNoLarge("Thread.currentThread().join();"), ["finishes"]],
  "spins-in-a-library": [
    withNoLarge("java.math.BigInteger.valueOf(3).pow(1 << 27).toString();"),
    ["finishes"],
  ],
  throws: [withNoLarge("size /= 0;"), ["finishes"]],
};

describe.skipIf(lacks("java"))("a class with misbehaving programs", () => {
  let submissions;
  beforeAll(async () => {
    const files = Object.entries(programs).map(([name, [source]]) => [
      `class/${name}/BigFishGame.java`,
      source,
    ]);
    const cwd = scratch(Object.fromEntries(files));
    await bigfish(["grade", "class", "--out", "out", "--jobs", "4"], { cwd });
    ({ submissions } = JSON.parse(readFileSync(join(cwd, "out", "results.json"), "utf8")));
  });

  it.each(Object.entries(programs))("%s keeps every rule that it gets right", (id, [, broken]) => {
    const { rules } = submissions.find((submission) => submission.id === id);
    expect(rules).toHaveLength(14);
    expect(rules.filter((rule) => rule.status !== "pass").map((rule) => rule.id)).toEqual(broken);
  });
});
