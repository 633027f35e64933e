import { existsSync, readFileSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../input-error.js";
import { writeAtomically } from "../files/write-atomically.js";
import { type FileTree, readTree } from "./file-tree.js";

/** A file that `init` writes, or a folder that is wholly its own. */
export interface Output {
  path: string;
  content: string | Buffer | FileTree;
  purpose: string;
  /** Not what was asked for, so a different file in its place is kept, and stops nothing. */
  incidental?: boolean;
}

export interface Written extends Pick<Output, "path" | "purpose"> {
  outcome: "wrote" | "replaced" | "unchanged" | "kept";
}

/** Without `force`, it writes nothing at all if something that was asked for would replace a different file. */
export async function writeOutputs(
  dir: string,
  outputs: readonly Output[],
  force: boolean,
): Promise<Written[]> {
  const plan = outputs.map((output) => {
    const path = join(dir, output.path);
    return { ...output, path, outcome: outcomeAt(path, output, force) };
  });
  const inTheWay = plan.filter(({ outcome, incidental }) => outcome === "kept" && !incidental);
  if (inTheWay.length > 0) {
    const paths = inTheWay.map(({ path }) => path).join(" and ");
    throw new InputError(
      `This would replace ${paths}, so nothing was written. Add --force to replace what is there.`,
    );
  }
  for (const { path, content, outcome } of plan) {
    if (outcome === "wrote" || outcome === "replaced") await write(path, content);
  }
  return plan;
}

function outcomeAt(path: string, { content }: Output, force: boolean): Written["outcome"] {
  if (!existsSync(path)) return "wrote";
  if (holds(path, content)) return "unchanged";
  return force ? "replaced" : "kept";
}

function holds(path: string, content: Output["content"]): boolean {
  if (!(content instanceof Map))
    return statSync(path).isFile() && readFileSync(path).equals(Buffer.from(content));
  const found = statSync(path).isDirectory() ? readTree(path) : new Map<string, Buffer>();
  return found.size === content.size && [...content].every(([file, bytes]) => found.get(file)?.equals(bytes));
}

async function write(path: string, content: Output["content"]): Promise<void> {
  if (!(content instanceof Map)) return writeAtomically(path, content);
  await rm(path, { recursive: true, force: true });
  for (const [file, bytes] of content) await writeAtomically(join(path, file), bytes);
}
