// Reads one program at a time. A parser that has failed cannot be used again, so any failure ends the thread.
import { posix } from "node:path";
import { parentPort } from "node:worker_threads";
import { Allowance, parse, parserFor } from "./parse.js";
import { prune } from "./prune.js";
import type { Read, ReadingTask } from "./reader.js";
import { classNamesIn, tokensOf } from "./tokens.js";

parentPort?.on("message", async (task: ReadingTask) => parentPort?.postMessage({ value: await read(task) }));

async function read({ grammar, files, pruning }: ReadingTask): Promise<Read> {
  const parser = await parserFor(grammar);
  const allowance = new Allowance();
  const trees = [];
  // The smallest go first, so that one huge file does not keep the others from being read.
  for (const [at, { text }] of [...files.entries()].sort(([, a], [, b]) => a.text.length - b.text.length)) {
    trees[at] = parse(text, parser, allowance);
  }
  const modules = grammar.hasModules ? files.map(({ path }) => posix.parse(path).name) : [];
  const homes = new Set(["this", ...modules, ...trees.flatMap(classNamesIn)]);
  // What was not read may use anything.
  prune(trees, grammar, allowance.isSpent ? "prints" : pruning);
  return { tokens: trees.flatMap((tree, at) => tokensOf(tree, at, homes)), isCut: allowance.isSpent };
}
