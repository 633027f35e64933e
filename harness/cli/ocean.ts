import { type Command, Option } from "commander";
import { randomUUID } from "node:crypto";
import { type Layout, seededLayout, sideOf } from "../../reference/ocean/layout.js";
import { nameFish, printLayout, tellTurn } from "../../reference/ocean/print.js";
import { defaultReading, type Reading, stopReadings, turnReadings } from "../../reference/ocean/reading.js";
import { handoutRules, type Turn, type World } from "../../reference/ocean/rules.js";
import { simulate } from "../../reference/ocean/simulate.js";
import { InputError } from "../input-error.js";
import { readText } from "../files/read-text.js";
import { loadOptions } from "../grade/config/load-config.js";
import { ocean as game } from "../games/ocean/game.js";
import { usualReading } from "../games/ocean/options.js";
import { termOf } from "../games/ocean/term-schema.js";
import { parseArguments } from "../games/ocean/arguments.js";
import { parseLayout } from "../games/ocean/output/layout-file.js";
import { configOption } from "./shared-options.js";

interface Flags extends Partial<Reading> {
  config?: string;
  seed?: string;
  layout?: string;
  trace?: boolean;
}

const ifAccepted = "if the config accepts it";

export function define(command: Command): void {
  command
    .usage("X Y Z A [options]")
    .argument("[numbers...]", "X large, Y medium and Z small fish, in an A×A ocean")
    .option("--seed <text>", "gives the same BEGINNING every time (default: a new one)")
    .addOption(
      new Option("--layout <file>", "start from this ocean, in place of the numbers").conflicts("seed"),
    )
    .addOption(
      new Option(
        "--turn <reading>",
        `whether a fish can act again in a sweep (default: ${defaultReading.turn}, ${ifAccepted})`,
      ).choices(turnReadings),
    )
    .addOption(
      new Option(
        "--stop <reading>",
        `when the simulation ends (default: ${defaultReading.stop}, ${ifAccepted})`,
      ).choices(stopReadings),
    )
    .addOption(configOption())
    .option("--trace", "tell every turn")
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish ocean 2 3 5 10 --seed 7\n  bigfish ocean --layout ocean.txt --turn once --trace",
    )
    .action(run);
}

async function run(numbers: string[], flags: Flags): Promise<void> {
  const options = await loadOptions(game, flags.config);
  const usual = usualReading(options);
  const reading = { turn: flags.turn ?? usual.turn, stop: flags.stop ?? usual.stop };
  const beginning = await chooseBeginning(numbers, flags);
  process.stdout.write(`BEGINNING:\n${printLayout(beginning)}`);
  const { ocean } = simulate(
    beginning,
    handoutRules(reading, termOf(options.rules)),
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
