import { type Command, InvalidArgumentError } from "commander";

/** The flags that say what to compare, for `similar` and `review`. They give `SimilarOptions`. */
export function addSimilarOptions(command: Command): Command {
  return command
    .option("--with <dir...>", "also compare with earlier terms: output folders, or their submissions")
    .option("--same-ids", "an id means the same student in every term")
    .option("--starter <path...>", "files or folders of code that was handed out, and so is no likeness")
    .option(
      "--min <share>",
      "list pairs that are at least this alike, from 0 to 1 (default: 0.4)",
      parseShare,
    )
    .option(
      "--config <file>",
      "names starter code and teams (default: the one that the class was graded by)",
    );
}

function parseShare(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.6.");
}
