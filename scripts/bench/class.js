import { cpSync, readdirSync, readFileSync, appendFileSync } from "node:fs";
import { join } from "node:path";

const samples = join("submissions", "ocean");
const expected = JSON.parse(readFileSync(`${samples}.expected.json`, "utf8"));
const java = Object.keys(expected).filter((name) => !/^(typescript|python)-/.test(name));

const correct = java.filter((name) => expected[name].broken.length === 0);
const hanging = java.filter((name) => expected[name].broken.includes("finishes"));
const faulty = java.filter((name) => !correct.includes(name) && !hanging.includes(name));

/** Copies of the Java samples, each with source of its own: of every 30, 10 are correct and 3 hang on some oceans. */
export function makeClass(folder, size) {
  const taken = new Map();
  for (let number = 0; number < size; number++) {
    const kind = number % 3 === 0 ? correct : [1, 11, 22].includes(number % 30) ? hanging : faulty;
    taken.set(kind, (taken.get(kind) ?? -1) + 1);
    const copy = join(folder, `s${String(number).padStart(4, "0")}`);
    cpSync(join(samples, kind[taken.get(kind) % kind.length]), copy, { recursive: true });
    const main = sourcesIn(copy).find((file) => file.endsWith("BigFishGame.java"));
    appendFileSync(main, `\nclass Student${number} { int id = ${number}; }\n`);
  }
  return folder;
}

export function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".java"))
    .map((file) => join(folder, file));
}
