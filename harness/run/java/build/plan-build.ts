import { posix } from "node:path";
import { isEarlierWork } from "../../../files/side-folders.js";
import type { SourceFile } from "../../../files/source-file.js";
import { equalClaim, isSetAside, nameMatch, stemOf, strongest } from "../../rival-files.js";
import type { CompilerUnit } from "./compile-message.js";
import { type Outline, outline } from "./outline.js";

export interface PlannedUnit extends Outline, CompilerUnit {
  /** Set if another file has an equal claim to one of its classes. It matters only if this one is used. */
  dispute?: string;
}

/** The first unit holds the entry point. */
export type Plan = { units: [PlannedUnit, ...PlannedUnit[]] } | { problem: string };

/** Decides which file is the program, and in which file to look for each other class. */
export function planBuild(sources: readonly SourceFile[], entryName: string): Plan {
  const files = sources
    .filter((source) => !/^(module|package)-info$/.test(stemOf(source)))
    .sort((one, other) => one.path.length - other.path.length || (one.path < other.path ? -1 : 1))
    .map(outline);
  const claimants = distinct(entryCandidates(files, entryName));
  const [entry] = claimants;
  if (entry === undefined) return { problem: "There is no Java source file to compile." };
  if (claimants.length > 1)
    return { problem: entry.mains.length > 0 ? equalClaim(claimants, "the program") : noMain };

  const unitOf = (file: Outline): PlannedUnit => ({ ...file, name: unitName(file, entryName), provides: [] });
  const units = new Map(files.filter((file) => file !== entry).map((file) => [file, unitOf(file)]));
  for (const [name, homes] of homesByClass(files)) {
    if (homes.includes(entry)) continue;
    const rivals = distinct(strongest(homes, (file) => claimToClass(file, name, entry)));
    const unit = rivals[0] && units.get(rivals[0]);
    unit?.provides.push(name);
    if (unit && rivals.length > 1) unit.dispute = equalClaim(rivals, `the class ${name}`);
  }
  return { units: [unitOf(entry), ...units.values()] };
}

export const noMain =
  "No class has the method that starts a program: public static void main(String[] args).";

function entryCandidates(files: Outline[], entryName: string): Outline[] {
  const hasLaterProgram = files.some(
    (file) => file.mains.length > 0 && readsArguments(file) && !isSetAside(file),
  );
  return strongest(files, (file) => [
    file.mains.length > 0 && !isTest(file),
    !(isEarlierWork(file.path) && hasLaterProgram),
    file.mains.includes(entryName) || (file.mains.includes("") && nameMatch(file, entryName) > 0),
    !isSetAside(file),
    nameMatch(file, entryName),
    file.tokens.includes(entryName),
    readsArguments(file),
  ]);
}

/** An editor's "Hello world" declares its arguments and never reads them. */
function readsArguments({ tokens }: Outline): boolean {
  return tokens.filter((token) => token === "args").length > 1;
}

function isTest({ tokens }: Outline): boolean {
  return tokens.includes("junit") || tokens.includes("testng");
}

function claimToClass(file: Outline, name: string, entry: Outline): (number | boolean)[] {
  const simpleName = name.slice(file.packagePrefix.length);
  return [
    posix.dirname(file.path) === posix.dirname(entry.path),
    !isSetAside(file),
    nameMatch(file, simpleName),
    file.mains.length === 0,
  ];
}

/** By full name. A file too broken to show a class is taken to hold the one that it is named after. */
function homesByClass(files: Outline[]): Map<string, Outline[]> {
  const homes = new Map<string, Outline[]>();
  for (const file of files) {
    const isBroken = file.types.length + file.mains.length === 0 && file.tokens.length > 0;
    for (const type of new Set(isBroken ? [stemOf(file)] : file.types)) {
      const name = file.packagePrefix + type;
      homes.set(name, [...(homes.get(name) ?? []), file]);
    }
  }
  return homes;
}

function unitName(file: Outline, entryName: string): string {
  return file.publicType ?? file.mains.find(Boolean) ?? file.types[0] ?? entryName;
}

/** Copies that differ only in comments or layout count once. */
function distinct(files: Outline[]): Outline[] {
  const codes = files.length > 1 ? files.map(({ tokens }) => tokens.join(" ")) : [""];
  return files.filter((_, at) => codes.indexOf(codes[at] ?? "") === at);
}
