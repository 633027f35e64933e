import { posix } from "node:path";
import { isEarlierWork } from "../../../files/side-folders.js";
import { isSetAside, nameMatch, stemOf, strongest } from "../../rival-files.js";
import { Imports } from "./imports.js";
import type { Outline } from "./outline.js";

const testName = /^(tests?|conftest|setup|__init__)$|^test[_-]|[_-]tests?$/i;
const testLibrary = /^(unittest|pytest)\b/;
const argumentReader = /\b(argv|argparse|optparse)\b/;

/** The files with the best claim to be the program, each with all that it imports. Copies count once. */
export function entryCandidates(files: readonly Outline[], entryName: string): Imports[] {
  const programs = files.map((file) => new Imports(file, files));
  const starting = programs.filter(({ entry }) => entry.starts && !isTest(entry));
  const takesArguments = (program: Imports): boolean => [...program.files].some(readsArguments);
  const hasLaterProgram = starting.some((each) => takesArguments(each) && !isOld(each.entry));
  const isPart = (file: Outline): boolean =>
    !readsArguments(file) && starting.some((other) => other.entry !== file && other.files.has(file));
  const likeness = (file: Outline): number =>
    nameMatch({ ...file, path: file.path.replace(/[_ -](?=\D)/g, "") }, entryName);

  const best = strongest(programs, (program) => {
    const { entry } = program;
    return [
      entry.starts,
      !isTest(entry) || (readsArguments(entry) && !hasLaterProgram),
      !(isOld(entry) && hasLaterProgram),
      !isPart(entry),
      likeness(entry) > 0,
      !isSetAside(entry),
      likeness(entry) > 1,
      takesArguments(program),
      nameMatch(entry, entryName),
      /^_*main_*$/i.test(stemOf(entry)),
      readsArguments(entry),
    ];
  });
  const texts = best.map(({ files: used }) => [...used].map(({ text }) => text.trim()).join("\0"));
  return best.filter((_, at) => texts.indexOf(texts[at] ?? "") === at);
}

function readsArguments({ text }: Outline): boolean {
  return argumentReader.test(text.replace(/^\s*#.*/gm, ""));
}

function isTest(file: Outline): boolean {
  const importsTests = file.imports.some(({ module }) => testLibrary.test(module));
  return testName.test(stemOf(file)) || (importsTests && !readsArguments(file));
}

/** In a folder for earlier work, or named like one: `fish_old.py`. */
function isOld({ path }: Outline): boolean {
  return isEarlierWork(`${posix.dirname(path)}/${posix.parse(path).name}/`);
}
