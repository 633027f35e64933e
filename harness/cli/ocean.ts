import { type Command, Option } from "commander";
import { randomUUID } from "node:crypto";
import { type Layout, seededLayout, sideOf } from "../../reference/ocean/layout.js";
import { nameFish, printLayout, tellTurn } from "../../reference/ocean/print.js";
import { defaultReading, type Reading, stopReadings, turnReadings } from "../../reference/ocean/reading.js";
import { handoutRules, type Turn, type World } from "../../reference/ocean/rules.js";
import { simulate } from "../../reference/ocean/simulate.js";
import { InputError } from "../input-error.js";
import { readText } from "../files/read-text.js";
import { parseArguments } from "../games/ocean/arguments.js";
import { parseLayout } from "../games/ocean/output/layout-file.js";

interface Flags extends Reading {
  seed?: string;
  layout?: string;
  trace?: boolean;
}

export function define(command: Command): void {
  command
    .usage("X Y Z A [options]")
    .argument("[numbers...]", "X large, Y medium and Z small fish, in an A×A ocean")
    .option("--seed <text>", "gives the same BEGINNING every time (default: a new one)")
    .addOption(
      new Option("--layout <file>", "start from this ocean, in place of the numbers").conflicts("seed"),
    )
    .addOption(
      new Option("--turn <reading>", "whether a fish can act again in a sweep")
        .choices(turnReadings)
        .default(defaultReading.turn),
    )
    .addOption(
      new Option("--stop <reading>", "when the simulation ends")
        .choices(stopReadings)
        .default(defaultReading.stop),
    )
    .option("--trace", "tell every turn")
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish ocean 2 3 5 10 --seed 7\n  bigfish ocean --layout ocean.txt --turn once --trace",
    )
    .action(run);
}

async function run(numbers: string[], flags: Flags): Promise<void> {
  const beginning = await chooseBeginning(numbers, flags);
  process.stdout.write(`BEGINNING:\n${printLayout(beginning)}`);
  const { ocean } = simulate(
    beginning,
    handoutRules(flags),
    flags.trace ? tracer(sideOf(beginning)) : undefined,
  );
  process.stdout.write(`END:\n${printLayout(ocean.layout())}`);
}

async function chooseBeginning(numbers: string[], { layout, seed }: Flags): Promise<Layout> {
  if (layout === undefined) {
    const { counts, side } = parseArguments(numbers);
    return seededLayout(counts, side, seed ?? randomUUID());
  }
  if (numbers.length > 0) throw new InputError("Give either the four numbers or --layout, not both.");
  return parseLayout(await readText(layout, "the layout"), layout);
}

function tracer(side: number): (turn: Turn, world: World) => void {
  let told = 0;
  return (turn, { sweep }) => {
    if (sweep > told) process.stdout.write(`Sweep ${(told = sweep)}:\n`);
    process.stdout.write(`  ${nameFish(turn, side)} ${tellTurn(turn)}\n`);
  };
}
