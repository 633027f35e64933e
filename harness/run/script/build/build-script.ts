import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { isEarlierWork } from "../../../files/side-folders.js";
import type { SourceFile } from "../../../files/source-file.js";
import { equalClaim, isSetAside, leftOutNote, nameMatch, stemOf, strongest } from "../../rival-files.js";
import type { Build, Diagnostic } from "../../language.js";
import type { ScriptArtifact, ScriptModule, WatchedModule } from "../artifact.js";
import { isTyped, translate, translateWatched } from "./translate.js";

const reachedBy: Record<string, RegExp> = {
  files: /^(fs|fs\/promises|sqlite)$/,
  processes: /^(child_process|cluster)$/,
  "the network": /^(net|dgram|dns|tls|http[s2]?|inspector)\b/,
  reflection: /^(vm|v8|module|worker_threads)$/,
};
const endings = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", "/index.ts", "/index.js"];

/** Finds the entry point, and translates it and every file that it imports. */
export function buildScript(sources: readonly SourceFile[], entryName: string): Build<ScriptArtifact> {
  const [entry, ...rivals] = entryCandidates(sources, entryName);
  if (entry === undefined) return failed("There is no source file to run.");
  if (rivals.length > 0) return failed(equalClaim([entry, ...rivals], "the program"));

  const needed = new Set([entry]);
  const modules: ScriptModule[] = [];
  const watched: WatchedModule[] = [];
  const builtIns: string[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const source of needed) {
    const translated = translate(source);
    if ("message" in translated) {
      diagnostics.push(translated);
      continue;
    }
    const imports: Record<string, string> = {};
    for (const { name, line } of translated.requires) {
      const file = resolve(name, source, sources);
      if (file) {
        imports[name] = file.path;
        needed.add(file);
      } else if (isBuiltin(name)) builtIns.push(name.replace(/^node:/, ""));
      else diagnostics.push({ message: notFound(name), file: source.path, line });
    }
    modules.push({ path: source.path, code: translated.code, awaits: translated.awaits, imports });
    watched.push(translateWatched(source.path, translated, watched.flatMap(({ spots }) => spots).length));
  }
  if (diagnostics.length > 0) return failed("It does not compile.", diagnostics);

  const notes = leftOutNote(sources, [...needed]);
  if (nameMatch(entry, entryName) < 3)
    notes.unshift(`The program starts in ${entry.path}, where ${entryName} was asked for.`);
  const reaches = Object.keys(reachedBy).filter((kind) =>
    builtIns.some((name) => reachedBy[kind]?.test(name)),
  );
  return { kind: "built", artifact: { modules, watched, reachesOut: reaches.length > 0 }, reaches, notes };
}

function entryCandidates(sources: readonly SourceFile[], entryName: string): SourceFile[] {
  const hasLaterProgram = sources.some((file) => file.text.includes("argv") && !isSetAside(file));
  const best = strongest(sources, (file) => [
    !/\.(d|test|spec|config)\.\w+$/.test(file.path),
    !(isEarlierWork(file.path) && hasLaterProgram),
    nameMatch(file, entryName) > 0,
    !isSetAside(file),
    file.text.includes("argv"),
    nameMatch(file, entryName),
    // tsc leaves a JavaScript file for each of TypeScript's.
    isTyped(file) || !sources.some((other) => isTyped(other) && stemOf(other) === stemOf(file)),
  ]);
  return best.filter((file, at) => best.findIndex(({ text }) => text.trim() === file.text.trim()) === at);
}

/** As editors and bundlers do: with no extension, `.js` for `.ts`, or in another letter case. */
function resolve(name: string, from: SourceFile, sources: readonly SourceFile[]): SourceFile | undefined {
  if (!name.startsWith(".")) return undefined;
  const base = posix.join(posix.dirname(from.path), name);
  const typed = base.replace(/js$/, "ts");
  const paths = [...(isTyped(from) ? [typed] : []), ...endings.map((ending) => base + ending), typed];
  const exact = paths.flatMap((path) => sources.filter((file) => file.path === path));
  return (
    exact[0] ?? sources.find((file) => paths.some((path) => path.toLowerCase() === file.path.toLowerCase()))
  );
}

function notFound(name: string): string {
  return name.startsWith(".")
    ? `${name} was not handed in.`
    : `${name} is not part of Node, and packages are not installed.`;
}

function failed(reason: string, diagnostics: Diagnostic[] = []): Build<ScriptArtifact> {
  return { kind: "failed", reason, diagnostics, notes: [] };
}
