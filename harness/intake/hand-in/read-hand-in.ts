import { isEarlierWork } from "../../files/side-folders.js";
import { isCompiled, isForeignArchive } from "../file-kinds.js";
import { Refusal } from "../refusal.js";
import { sharedPrefix } from "../shared-prefix.js";
import type { HandIn, IntakeOptions } from "../submission.js";
import { compareText, type Entry } from "../tree/entry.js";
import { collect, type Collected, type FoundSource, type ReadingOptions } from "./collect.js";
import { settleNames } from "./settle-names.js";

const mostListed = 5;

/** Turns what one student handed in into decoded sources under their real names. */
export async function readHandIn(list: () => Entry[], options: IntakeOptions): Promise<HandIn> {
  const { handIn, mayDiffer } = await read(list, options);
  if (!mayDiffer) return handIn;
  // Stored overrides are tied to what the first release made of it.
  const { handIn: first } = await read(list, { ...options, asAtFirst: true });
  if (first.kind === "refused") return { ...handIn, formerRefusal: first.reason };
  return handIn.kind === "refused" ? first : { ...handIn, firstTexts: first.firstTexts };
}

/** `mayDiffer` is whether reading it `asAtFirst` could give something else. */
async function read(
  list: () => Entry[],
  options: ReadingOptions,
): Promise<{ handIn: HandIn; mayDiffer: boolean }> {
  try {
    const entries = list();
    const found = await collect(entries, options);
    const mayDiffer =
      found.tools.length > 0 ||
      found.sources.some(({ path, encoding }) => encoding !== "UTF-8" || isEarlierWork(path));
    return { handIn: handInOf(found, entries, options), mayDiffer };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { handIn: { kind: "refused", reason: error.message, notes: [] }, mayDiffer: false };
  }
}

function handInOf(found: Collected, entries: Entry[], options: ReadingOptions): HandIn {
  if (found.sources.length === 0) {
    const reason = whyNoSource(found);
    const others = found.others.slice(0, mostListed).filter((path) => reason.includes(path));
    return { kind: "refused", reason, notes: [], ...(others.length > 0 && { others }) };
  }

  const notes = notesOn(found);
  const named = settleNames(found.sources, notes, options.asAtFirst);
  // In a repository, paths stay as they are, for annotations to point at.
  const isRepository = entries.some(({ name }) => /^\.git(hub|lab-ci\.yml)?$/.test(name));
  const wrapper = isRepository ? "" : wrapperOf(named);
  if (wrapper !== "" && found.opened.length === 0) notes.push(`Found the sources in ${wrapper}.`);
  const code = named.map(({ path, text }) => ({ path: path.slice(wrapper.length), text }));
  const sources = [code, found.data].flatMap((files) => files.sort((a, b) => compareText(a.path, b.path)));
  return { kind: "sources", sources, firstTexts: code.map(({ text }) => text), notes };
}

function notesOn({ opened, unreadable, junk, tools, sources }: Collected): string[] {
  return [
    ...(opened.length > 0 ? [`Unpacked ${listed(opened)}.`] : []),
    ...unreadable.map((reason) => `Left out an archive. ${reason}`),
    ...(junk.length > 0 ? [`Left out what is not source: ${listed(junk)}.`] : []),
    ...(tools.length > 0 ? [`Left out installed tools, and links that lead out: ${listed(tools)}.`] : []),
    ...sources.flatMap(({ path, encoding }) =>
      encoding === "UTF-8" ? [] : `Read ${path} as ${encoding} text.`,
    ),
  ];
}

/** The folders that hold every source, down to a project's own `src`. */
function wrapperOf(sources: FoundSource[]): string {
  const paths = sources.map(({ path }) => path);
  return sharedPrefix(paths, "/").replace(/(?<=^|\/)src\/.*/s, "");
}

function whyNoSource({ unreadable, junk, tools, others }: Collected): string {
  const compiled = junk.filter(isCompiled);
  const foreign = others.filter(isForeignArchive);
  if (unreadable[0] !== undefined) return unreadable[0];
  if (foreign.length > 0) return `${listed(foreign)} cannot be opened. Hand in a .zip or a .tar.gz.`;
  if (compiled.length > 0) {
    return `The hand-in holds compiled files (${listed(compiled)}) but no source. Hand in the source files.`;
  }
  if (others.length > 0) return `The hand-in holds no source file, only ${listed(others)}.`;
  if (tools.length > 0) {
    return `The hand-in holds no source file, only tools or links that lead out of it: ${listed(tools)}.`;
  }
  return "The hand-in is empty: it holds no source file.";
}

export function listed(paths: string[]): string {
  const more = paths.length > mostListed ? ` and ${paths.length - mostListed} more` : "";
  return paths.slice(0, mostListed).join(", ") + more;
}
