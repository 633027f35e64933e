import { isCompiled, isForeignArchive } from "../file-kinds.js";
import { Refusal } from "../refusal.js";
import { sharedPrefix } from "../shared-prefix.js";
import type { HandIn, IntakeOptions } from "../submission.js";
import { compareText, type Entry } from "../tree/entry.js";
import { collect, type Collected, type FoundSource } from "./collect.js";
import { settleNames } from "./settle-names.js";

const encodingNames = { "utf-16le": "UTF-16", "utf-16be": "UTF-16", "windows-1252": "Windows-1252" };
const mostListed = 5;

/** Turns what one student handed in into decoded sources under their real names. */
export async function readHandIn(list: () => Entry[], options: IntakeOptions): Promise<HandIn> {
  try {
    const entries = list();
    const found = await collect(entries, options);
    if (found.sources.length === 0) return { kind: "refused", reason: whyNoSource(found), notes: [] };

    const notes = notesOn(found);
    const named = settleNames(found.sources, notes);
    // In a repository, paths stay as they are, for annotations to point at.
    const isRepository = entries.some(({ name }) => /^\.git(hub|lab-ci\.yml)?$/.test(name));
    const wrapper = isRepository ? "" : wrapperOf(named);
    if (wrapper !== "" && found.opened.length === 0) notes.push(`Found the sources in ${wrapper}.`);
    const sources = named.map(({ path, text }) => ({ path: path.slice(wrapper.length), text }));
    return { kind: "sources", sources: sources.sort((a, b) => compareText(a.path, b.path)), notes };
  } catch (error) {
    if (error instanceof Refusal) return { kind: "refused", reason: error.message, notes: [] };
    throw error;
  }
}

function notesOn({ opened, unreadable, junk, sources }: Collected): string[] {
  return [
    ...(opened.length > 0 ? [`Unpacked ${listed(opened)}.`] : []),
    ...unreadable.map((reason) => `Left out an archive. ${reason}`),
    ...(junk.length > 0 ? [`Left out what is not source: ${listed(junk)}.`] : []),
    ...sources.flatMap(({ path, encoding }) =>
      encoding === "utf-8" ? [] : [`Read ${path} as ${encodingNames[encoding]} text.`],
    ),
  ];
}

/** The folders that hold every source, down to a project's own `src`. */
function wrapperOf(sources: FoundSource[]): string {
  const paths = sources.map(({ path }) => path);
  return sharedPrefix(paths, "/").replace(/(?<=^|\/)src\/.*/s, "");
}

function whyNoSource({ unreadable, junk, others }: Collected): string {
  const compiled = junk.filter(isCompiled);
  const foreign = others.filter(isForeignArchive);
  if (unreadable[0] !== undefined) return unreadable[0];
  if (foreign.length > 0) return `${listed(foreign)} cannot be opened. Hand in a .zip or a .tar.gz.`;
  if (compiled.length > 0) {
    return `The hand-in holds compiled files (${listed(compiled)}) but no source. Hand in the source files.`;
  }
  if (others.length > 0) return `The hand-in holds no source file, only ${listed(others)}.`;
  return "The hand-in is empty: it holds no source file.";
}

function listed(paths: string[]): string {
  const more = paths.length > mostListed ? ` and ${paths.length - mostListed} more` : "";
  return paths.slice(0, mostListed).join(", ") + more;
}
