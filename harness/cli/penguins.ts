import type { Command } from "commander";
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import picocolors from "picocolors";
import { randomStart } from "../../reference/penguins/board.js";
import { Match, type Paint, prompt } from "../../reference/penguins/match.js";
import { handoutRules } from "../../reference/penguins/rules.js";
import { terminalStyle } from "./terminal.js";

export function define(command: Command): void {
  command
    .option("--seed <text>", "fixes where the penguins start (default: a new start each time)")
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish penguins\n  printf 'DOWN 2\\nLEFT 1\\n' | bigfish penguins --seed 7",
    )
    .action(({ seed }: { seed?: string }) => play(seed ?? randomUUID()));
}

async function play(seed: string): Promise<void> {
  const match = new Match(randomStart(seed), handoutRules(), painter());
  const terminal = process.stdin.isTTY && process.stdout.isTTY;
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt, terminal });
  const ask = (): void => (terminal ? lines.prompt() : void process.stdout.write(prompt));

  process.stdout.write(match.opening());
  ask();
  for await (const line of lines) {
    // Piped moves are echoed, so that the output reads like a game at a terminal.
    if (!terminal) console.log(line.replace(/\p{Cc}/gu, " "));
    if (/^\s*(q|quit|exit)\s*$/i.test(line)) break;
    process.stdout.write(match.type(line));
    if (match.isOver) break;
    ask();
  }
  lines.close();
  process.stdin.destroy();
  if (!match.isOver) process.stdout.write(`\nThe game was left unfinished.\n${match.scores()}`);
}

function painter(): Paint {
  const { bold, cyan, dim, red } = picocolors.createColors(terminalStyle().colour);
  const painted: Record<string, string> = { P: bold(cyan("P")), A: bold(red("A")), ".": dim(".") };
  return (symbol) => painted[symbol] ?? symbol;
}
