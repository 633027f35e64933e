/** What a source file was called before a platform, a browser or an editor renamed it. */
export interface RestoredName {
  name: string;
  /** The part of the given name that another file would have to spell out to refer to it, as it is. */
  spelling: string;
  /** Higher for a later copy: 2 for `A (2).java`. */
  copyNumber: number;
  /** True for a suffix such as `-1`, which a student may also have meant. */
  doubtful: boolean;
}

const copySuffix = /(?: ?\((\d{1,4})\)|(?: -)? (?:copy|copie|copia|kopie)(?: (\d{1,4}))?)$/i;
const dashSuffix = /-(?:(\d{1,3})|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;
/** Canvas gives a uuid once it has run out of numbers. */
const uuidCopyNumber = 1000;
const mostSuffixes = 4;

/** Gives nothing for a file that is not source under any name. */
export function restoreName(given: string, isSource: (name: string) => boolean): RestoredName | undefined {
  const trimmed = given.trim();
  for (const name of new Set([trimmed.replace(/\.txt$/i, ""), trimmed])) {
    // A suffix may follow the extension too, as in `A.java-1.txt` or `Makefile-1`.
    const outer = withoutSuffixes(name);
    const [stem, extension] = splitExtension(outer.stem);
    const inner = withoutSuffixes(withoutRepeat(stem, extension));
    if (inner.stem === "" || !isSource(inner.stem + extension)) continue;
    return {
      name: inner.stem + extension,
      spelling: inner.stem === stem ? given : stem,
      copyNumber: Math.max(inner.copyNumber, outer.copyNumber),
      doubtful: inner.doubtful,
    };
  }
  return isSource(given) ? { name: given, spelling: given, copyNumber: 0, doubtful: false } : undefined;
}

/** The extension comes back in lower case. */
function splitExtension(name: string): [string, string] {
  const dot = name.lastIndexOf(".");
  return dot <= 0 ? [name, ""] : [name.slice(0, dot), name.slice(dot).toLowerCase()];
}

/** Where Windows hides extensions, people type them again: `A.java.java`. */
function withoutRepeat(stem: string, extension: string): string {
  const [shorter, repeat] = splitExtension(stem);
  return repeat === extension ? shorter : stem;
}

function withoutSuffixes(given: string): { stem: string; copyNumber: number; doubtful: boolean } {
  const found = { stem: given.trimEnd(), copyNumber: 0, doubtful: false };
  let copied = false;
  for (let round = 0; round < mostSuffixes; round++) {
    const copy = copySuffix.exec(found.stem);
    const suffix = copy ?? dashSuffix.exec(found.stem);
    if (suffix === null) break;
    copied ||= copy !== null;
    found.doubtful = !copied;
    found.copyNumber ||= Number(suffix[1] ?? suffix[2] ?? (copy ? 1 : uuidCopyNumber));
    found.stem = found.stem.slice(0, suffix.index).trimEnd();
  }
  return found;
}
