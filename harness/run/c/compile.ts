import type { SourceFile } from "../../files/source-file.js";
import type { Build, RunSettings } from "../language.js";
import { readDiagnostics } from "./diagnostics.js";
import { findMains, findMakefile, findParts, findReaches } from "./recipes.js";
import { type BuildJob, type BuildOutput, type Recipe, runBuild } from "./run-build.js";

/** The job is kept, to build again with the sanitizers. */
export interface CArtifact extends BuildJob {
  executable: Uint8Array;
}

const mostRetries = 4;

/** By the Makefile if it makes a program, and else from the file with `main` and those that it needs. */
export async function compile(
  sources: readonly SourceFile[],
  entryName: string,
  shim: Uint8Array,
  settings: RunSettings,
): Promise<Build<CArtifact>> {
  const notes: string[] = [];
  const attempt = (recipe: Recipe): Promise<BuildOutput> => runBuild({ sources, recipe, shim }, settings);
  const built = (recipe: Recipe, executable: Uint8Array): Build<CArtifact> => {
    const reaches = [...findReaches(sources), ...(makefile ? ["a Makefile's commands"] : [])];
    return { kind: "built", artifact: { sources, recipe, shim, executable }, reaches, notes };
  };
  const failed = (reason: string, messages = ""): Build<CArtifact> => {
    return { kind: "failed", reason, diagnostics: readDiagnostics(messages, sources), notes };
  };

  const makefile = findMakefile(sources);
  if (makefile !== undefined) {
    const { executable } = await attempt({ makefile });
    if (executable) return built({ makefile }, executable);
    notes.push(`${makefile} did not make a program, so the sources were compiled without it.`);
  }

  const mains = findMains(sources, entryName);
  if (mains.length > 1) {
    return failed(
      `There are ${mains.length} programs, ${mains.join(" and ")}. Hand in one, or name it ${entryName}.c.`,
    );
  }
  const all = [...mains, ...findParts(sources)];
  if (all.length === 0) return failed("There is no .c file.");

  const first = await attempt({ files: all });
  let [files, output] = [all, first];
  for (let retry = 0; !output.executable && !output.stopped && retry < mostRetries; retry++) {
    const blamed = readDiagnostics(output.messages, sources).map(({ file }) => file);
    const rest = files.filter((file) => mains.includes(file) || !blamed.includes(file));
    if (rest.length === files.length || mains.length === 0) break;
    [files, output] = [rest, await attempt({ files: rest })];
  }
  if (output.executable) {
    const unused = all.filter((file) => !files.includes(file));
    notes.push(
      ...unused.map((file) => `${file} was left out: it does not build, and the program does not need it.`),
    );
    return built({ files }, output.executable);
  }
  if (first.stopped) {
    return failed(
      `The compiler ran out of memory, or of its ${settings.limits.buildSeconds} s (limits.buildSeconds).`,
    );
  }
  const lacksMain = first.messages.includes("undefined reference to `main'");
  return lacksMain ? failed("No file has a main function.") : failed("It does not compile.", first.messages);
}
