import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { markingPagePath } from "../files/package-paths.js";
import { InputError } from "../input-error.js";
import type { SimilarOptions } from "../similar/protocol.js";
import { addMarkingOptions, type MarkingFlags } from "./marking/marking.js";
import { addSimilarOptions } from "./marking/similar-options.js";
import { warn } from "./terminal.js";

interface Flags extends MarkingFlags, SimilarOptions {
  port?: number;
  open: boolean;
  roster?: string;
  map?: string;
}

export function define(command: Command): void {
  command
    .argument("<dir>", "the output folder of bigfish grade")
    .option("--roster <file>", "the gradebook or worksheet: it gives the names, and is exported to")
    .option("--map <file>", "a table that joins submissions to the roster, as for export")
    .option("--port <n>", "the port to listen on (default: any that is free)", parsePort)
    .option("--no-open", "only print the address");
  addSimilarOptions(addMarkingOptions(command))
    .addHelpText("after", "\nExample:\n  bigfish review marks --roster grades.csv")
    .action(review);
}

async function review(folder: string, flags: Flags): Promise<void> {
  if (!existsSync(markingPagePath)) {
    throw new InputError(
      "This copy of bigfish only checks and grades. To mark in the browser, install bigfish itself.",
    );
  }
  const { serveReview } = await import("../review/review-server.js");
  const server = await serveReview(folder, { ...flags, onWarning: warn, onError: console.error });
  console.log(server.address);
  console.error("Mark the class at that address. Each step is saved at once. Press Ctrl-C to stop.");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  if (flags.open) {
    const { default: open } = await import("open");
    const failed = (): void => warn("No browser could be started. Open the address yourself.");
    await open(server.address).then((browser) => browser.on("error", failed), failed);
  }
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}
