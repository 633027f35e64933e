import type { Command } from "commander";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { InputError } from "../input-error.js";
import { type Golden, surveyGoldens, updateGolden } from "../games/goldens.js";
import { printable, printableBlock } from "../report/printable.js";
import { exitCodes } from "./exit-codes.js";
import { addFixtureOptions, type FixtureFlags, fixtureFolders, tellMade } from "./fixture-folders.js";

export function define(command: Command): void {
  addFixtureOptions(command)
    .option("--update", "write the stale and missing goldens, and remove the orphaned ones")
    .addHelpText("after", "\nExamples:\n  bigfish goldens\n  bigfish goldens --fixtures my-fixtures --update")
    .action(run);
}

async function run(flags: FixtureFlags & { update?: boolean }): Promise<void> {
  const goldens: Golden[] = [];
  for (const found of await fixtureFolders(flags)) {
    for (const line of tellMade(found)) console.log(line);
    for (const folder of found.folders)
      goldens.push(...(await surveyGoldens(found.game, folder, found.options)));
  }
  if (goldens.length === 0) throw new InputError(`There are no fixtures in ${flags.fixtures?.join(", ")}.`);

  const wrong = goldens.filter(({ found, wanted }) => found !== wanted);
  for (const golden of wrong) {
    console.log(`${troubleWith(golden)}: ${printable(golden.file)}\n${diffOf(golden)}`);
    if (flags.update) await updateGolden(golden);
  }

  const share = `${wrong.length} of ${goldens.length} goldens`;
  if (wrong.length === 0) console.log(`All ${goldens.length} goldens are up to date.`);
  else if (flags.update) console.log(`Updated ${share}.`);
  else {
    console.log(`${share} are wrong. If the reference and the fixtures are right, add --update.`);
    process.exitCode = exitCodes.failed;
  }
}

function troubleWith({ found, wanted }: Golden): string {
  if (found === undefined) return "Missing";
  return wanted === undefined ? "Orphaned" : "Stale";
}

function diffOf({ found = "", wanted = "" }: Golden): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch("golden", "reference", found, wanted, undefined, undefined, options);
  return printableBlock(patch).replace(
    /^([+-].*?)( +)$/gm,
    (_, line: string, spaces: string) => line + "·".repeat(spaces.length),
  );
}
