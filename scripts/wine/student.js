import { execa } from "execa";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writePrograms } from "./programs.js";

export const kitCommand = String.raw`.\bigfish-kit\bigfish.cmd`;

const patienceSeconds = 300;

/** A user of the prefix, in a folder that holds the kit and a class. With `extractAll`, unzipping adds a folder. */
export async function addStudent(prefix, kit, { profile, extractAll }) {
  const home = prefix.addProfile(profile);
  const cwd = join(home, "My labs (2)");
  mkdirSync(cwd);
  await execa("unzip", ["-q", kit, "-d", extractAll ? join(cwd, "bigfish-kit") : cwd]);
  writePrograms(join(cwd, "class"));
  // cmd would start this in place of Node, since it looks in the working directory first.
  writeFileSync(join(cwd, "node.cmd"), "@exit /b 99\r\n");
  const start = (line) => prefix.start(line, { profile, cwd });
  return {
    prefix,
    cwd,
    temp: join(home, "AppData", "Local", "Temp"),
    start,
    type: (line) => start(line).ended,
    kit: (words) => start(`${kitCommand} ${words}`).ended,
  };
}

/** Gives what `look` gives, once that is anything. */
export async function until(what, look, seconds = patienceSeconds) {
  for (let tries = seconds * 5; tries > 0; tries--) {
    const seen = look();
    if (seen) return seen;
    await sleep(200);
  }
  throw new Error(`Waited ${seconds} s for ${what}.`);
}
