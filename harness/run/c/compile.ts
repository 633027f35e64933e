import type { SourceFile } from "../../files/source-file.js";
import { equalClaim } from "../rival-files.js";
import type { Build, RunSettings } from "../language.js";
import { readDiagnostics } from "./diagnostics.js";
import { findMains, findMakefile, findParts, findReaches, isCpp, withoutCopies } from "./recipes.js";
import { type BuildJob, type BuildOutput, type Recipe, runBuild } from "./run-build.js";
import { standInsFor } from "./stand-ins.js";

/** The job is kept, to build again with the sanitizers. */
export interface CArtifact extends BuildJob {
  executable: Uint8Array;
}

type Tried = BuildOutput & { job: BuildJob };

const mostRetries = 4;

/** By the Makefile if it makes a program, and else from the file with `main` and those that it needs. */
export async function compile(
  handedIn: readonly SourceFile[],
  entryName: string,
  shim: Uint8Array,
  settings: RunSettings,
): Promise<Build<CArtifact>> {
  const sources = withoutCopies(handedIn);
  const copies = pathsOf(handedIn.filter((file) => !sources.includes(file)));
  const notes = copies.length > 0 ? [`Left out, as copies that were set aside: ${copies.join(", ")}.`] : [];
  const mains = findMains(sources, entryName);
  const makefile = mains.some(isCpp) ? undefined : findMakefile(sources);

  /** A program that builds as it stands gets no stand-ins. */
  const build = async (recipe: Recipe): Promise<Tried> => {
    // A Makefile may name any file.
    const job = { sources: "makefile" in recipe ? handedIn : sources, recipe, shim };
    const output = await runBuild(job, settings);
    const standIns = output.executable || output.stopped ? undefined : standInsFor(sources);
    if (standIns === undefined) return { ...output, job };
    return { ...(await runBuild({ ...job, standIns }, settings)), job: { ...job, standIns } };
  };
  const built = (job: BuildJob, executable: Uint8Array): Build<CArtifact> => {
    if (job.standIns?.names.length)
      notes.push(`Built with stand-ins for what is not standard C: ${job.standIns.names.join(", ")}.`);
    const reaches = [...findReaches(job.sources), ...(makefile ? ["a Makefile's commands"] : [])];
    return { kind: "built", artifact: { ...job, executable }, reaches, notes };
  };
  const failed = (reason: string, messages = ""): Build<CArtifact> => {
    return { kind: "failed", reason, diagnostics: readDiagnostics(messages, sources), notes };
  };

  if (makefile !== undefined) {
    const { job, executable } = await build({ makefile });
    if (executable) return built(job, executable);
    notes.push(`${makefile} did not make a program, so the sources were compiled without it.`);
  }

  if (mains.length > 1) return failed(equalClaim(mains, "the program"));
  const all = pathsOf([...mains, ...findParts(sources)]);
  if (all.length === 0) return failed("There is no .c file.");
  notes.push(
    ...all.filter((path) => isCpp({ path })).map((path) => `${path} was compiled as C, not as C++.`),
  );

  const first = await build({ files: all });
  let [files, output] = [all, first];
  for (let retry = 0; !output.executable && !output.stopped && retry < mostRetries; retry++) {
    const blamed = readDiagnostics(output.messages, sources).map(({ file }) => file);
    const rest = files.filter((file) => file === mains[0]?.path || !blamed.includes(file));
    if (rest.length === files.length || mains.length === 0) break;
    [files, output] = [rest, await build({ files: rest })];
  }
  if (output.executable) {
    const unused = all.filter((file) => !files.includes(file));
    notes.push(
      ...unused.map((file) => `${file} was left out: it does not build, and the program does not need it.`),
    );
    return built(output.job, output.executable);
  }
  if (first.stopped) {
    return failed(
      `The compiler ran out of memory, or of its ${settings.limits.buildSeconds} s (limits.buildSeconds).`,
    );
  }
  const lacksMain = first.messages.includes("undefined reference to `main'");
  return lacksMain ? failed("No file has a main function.") : failed("It does not compile.", first.messages);
}

function pathsOf(files: readonly SourceFile[]): string[] {
  return files.map(({ path }) => path);
}
