import { type Command, Option } from "commander";
import { InputError } from "../input-error.js";
import { readText } from "../files/read-text.js";
import type { Example } from "../games/judgement.js";
import type { Config } from "../grade/config/config.js";
import { languagesOf, loadConfig } from "../grade/config/load-config.js";
import { readExample } from "../grade/examples/saved-example.js";
import { Builder } from "../grade/judging/builder.js";
import type { CheckOptions } from "../grade/options.js";
import { replay } from "../grade/replay.js";
import { marks } from "../report/content/wording.js";
import { evidenceText } from "../report/text/evidence-text.js";
import { asText, hanging } from "../report/text/layout.js";
import { paintStatus } from "../report/text/text-style.js";
import { exitCodes } from "./exit-codes.js";
import { addGradingOptions } from "./grading/grading-options.js";
import { terminalStyle, warn } from "./terminal.js";

interface Flags extends CheckOptions {
  layout?: string;
  replay?: string;
  trace?: boolean;
}

const outcomes = {
  pass: { shownAs: "pass", exitCode: exitCodes.ok },
  fail: { shownAs: "fail", exitCode: exitCodes.failed },
  unreached: { shownAs: "unknown", exitCode: exitCodes.trouble },
} as const;

export function define(command: Command): void {
  command
    .argument("[path]", "a folder, a source file or a zip", ".")
    .option("--layout <file>", "the ocean to start from")
    .addOption(new Option("--replay <file>", "an example that check or grade saved").conflicts("layout"))
    .option("--trace", "show each turn beside the reference's, with all that the program printed");
  addGradingOptions(command)
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish run BigFishGame.java --layout ocean.txt\n  bigfish run . --replay eat-order.json --trace",
    )
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { config, example } = await chooseExample(flags);
  if (flags.trace && !config.game.traces)
    throw new InputError(
      `The ${config.game.id} game has no --trace. Its replay already shows all that was printed.`,
    );
  // No mark is at stake, so a replay works in any language, with no flag to remember.
  const languages = [...new Set([...config.languages, ...languagesOf(config.game)])];
  const builder = await Builder.open({ ...config, languages }, flags.plain);
  const { status, message, evidence, sources } = await replay(path, example, builder, flags).finally(() =>
    builder.close(),
  );

  builder.warnings.forEach(warn);
  const style = terminalStyle();
  const { shownAs, exitCode } = outcomes[status];
  const headline = asText(hanging(`${paintStatus(shownAs, marks[shownAs], style)} `, message, style.width));
  process.stdout.write(
    [headline, evidenceText(evidence, sources, style)].filter((text) => text.trim()).join("\n"),
  );
  process.exitCode = exitCode;
}

async function chooseExample(flags: Flags): Promise<{ config: Config; example: Example }> {
  if (flags.replay !== undefined) {
    const { game, example } = await readExample(flags.replay);
    return { config: await loadConfig({ ...flags, game }), example };
  }
  if (flags.layout === undefined) throw new InputError("Say what to run: --layout FILE or --replay FILE.");
  const config = await loadConfig(flags);
  const { game } = config;
  if (game.exampleFromLayout === undefined) {
    throw new InputError(`The ${game.id} game has no layouts. Use --replay with a saved example.`);
  }
  const text = await readText(flags.layout, "the layout");
  return { config, example: game.exampleFromLayout(text, flags.layout) };
}
