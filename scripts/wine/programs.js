import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const samples = join("submissions", "ocean");

/** Each program's files, by the name of its folder, and the rules that it fails. */
export const programs = {
  correct: { fails: [], files: changed("correct-rescan-settle") },
  "reads a file": {
    fails: [],
    files: {
      ...changed("correct-rescan-settle", 'show("END:");', "show(Marée.heading());"),
      "Marée.java": `class Marée {
        static String heading() {
          try { return java.nio.file.Files.readString(java.nio.file.Path.of("légende.txt")).trim(); }
          catch (java.io.IOException lost) { throw new RuntimeException(lost); }
        }
      }`,
      "légende.txt": "END:\n",
    },
  },
  "faulty, Zoë's $5 R&D": { fails: ["growth"], files: changed("grows-late") },
  "hanging 魚": { fails: ["finishes"], files: changed("waits-for-all-large") },
  uncompilable: { fails: ["builds"], files: changed("missing-semicolon") },
  "script that crashes": {
    fails: ["finishes"],
    files: changed(
      "typescript-correct",
      'show("END:");',
      'if (side === 1 && process.argv[1] === require("url").fileURLToPath(import.meta.url)) null.size; $&',
    ),
  },
  "correct Python": { fails: [], files: changed("python-correct") },
  "faulty Python": { fails: ["swim"], files: changed("python-script-right-first") },
  "hanging Python": {
    fails: ["finishes"],
    files: changed("python-correct", "while ocean.sweep():", "while ocean.sweep() or side == 1:"),
  },
  // It takes no steps, so only the CPU limit can stop it.
  spinning: {
    fails: ["finishes"],
    files: changed(
      "typescript-correct",
      'show("END:");',
      'if (side === 1) /(a+)+b/.test("a".repeat(99)); $&',
    ),
  },
};

/** It would crash on what an earlier run wrote. On one cell, it starts a process and then spins in the JDK. */
export const untidy = changed(
  "correct-rescan-settle",
  'show("END:");',
  `try {
    if (new java.io.File("log").length() > 0) throw new IllegalStateException();
    new java.io.FileOutputStream("log", true).write(1);
    if (size == 1) {
      new ProcessBuilder("C:/tools/node.exe", "-e", "setInterval(Date, 1000)").start();
      java.math.BigInteger.valueOf(7).pow(90_000_000);
    }
  } catch (java.io.IOException refused) { throw new RuntimeException(refused); } $&`,
)["BigFishGame.java"];

export function writePrograms(folder) {
  for (const [name, { files }] of Object.entries(programs)) {
    mkdirSync(join(folder, name), { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, name, file), text);
  }
}

function changed(sample, from = "", to = "") {
  const read = (file) => readFileSync(join(samples, sample, file), "utf8").replace(from, to);
  return Object.fromEntries(readdirSync(join(samples, sample)).map((file) => [file, read(file)]));
}
