// The classes that the benchmark grades, made from the accuracy suite.
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { labelled } from "../accuracy/batches.js";
import { oddlyPlaced } from "./odd-placements.js";

export const classSize = 200;
const hangingWanted = classSize / 10;

const hangs = ({ broken }) => broken.includes("finishes");

/** Every Java program of the suite, and the oddly placed ones. Second copies make a tenth hang or crash, and fill up with correct ones. */
export function variedPrograms() {
  const suite = labelled("ocean/batch");
  const programs = [...suite, ...oddlyPlaced().map((odd) => ({ ...odd, kind: "correct", broken: [] }))];
  const hanging = suite.filter(hangs);
  for (let at = 0; programs.filter(hangs).length < hangingWanted; at++)
    programs.push(hanging[at % hanging.length]);
  programs.push(...suite.filter(({ kind }) => kind === "correct").slice(0, classSize - programs.length));
  const random = seedrandom("class");
  return programs
    .map((program) => ({ program, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ program }) => program);
}

/** Goes round `programs` until the class has `size` students. In Java each gets a class of its own, so that no two share a verdict. */
export function makeClass(folder, programs, size = programs.length) {
  for (let number = 0; number < size; number++) {
    const { name, path, source } = programs[number % programs.length];
    const copy = join(folder, `${String(number).padStart(4, "0")}-${name}`);
    mkdirSync(copy, { recursive: true });
    if (source === undefined) cpSync(path, copy, { recursive: true });
    else writeFileSync(join(copy, "BigFishGame.java"), source);
    const main = mainFileIn(copy);
    if (main !== undefined) appendFileSync(main, `\nclass Student${number} { int id = ${number}; }\n`);
  }
  return folder;
}

export function mainFileIn(folder) {
  return sourcesIn(folder, ".java").find((file) => /void main/.test(readFileSync(file, "utf8")));
}

export function sourcesIn(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));
}
