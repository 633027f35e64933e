import { posix } from "node:path";
import { assetPath } from "../../files/package-paths.js";
import type { SourceFile } from "../../files/source-file.js";
import type { RunSettings } from "../language.js";
import { runToEnd } from "../launcher/run-to-end.js";
import { asGnuErrors, isMachO } from "./mach-o.js";
import type { StandIns } from "./stand-ins.js";
import { withFolder } from "./temporary-folder.js";
import { compilerAccess } from "./toolchain.js";

/** One way to build a hand-in. Paths are `SourceFile.path`s. */
export type Recipe = { makefile: string } | { files: string[] };

export interface BuildJob {
  sources: readonly SourceFile[];
  recipe: Recipe;
  shim: Uint8Array;
  standIns?: StandIns;
}

export interface BuildOutput {
  /** Missing if the build failed. */
  executable?: Uint8Array;
  messages: string;
  /** Whether a limit ended it. */
  stopped: boolean;
}

/** The compiler's driver could not start one of its parts, or something killed one. Neither is the student's fault. */
const notStarted = [
  /^[\w-]+: (fatal )?error: (cannot execute|vfork|posix_spawn|(Killed|Terminated) signal|ld terminated with signal (9|15) )/m,
  /^[\w-]+: error: unable to execute command: (Killed|Terminated|posix_spawn|Executable)/m,
  /^(xcrun|xcode-select): (error|note): /m,
  // As dash says it, and as bash does, which is macOS's sh.
  /^(Killed|Terminated)(: \d+)?$|^\S+\.sh: line \d+: +\d+ (Killed|Terminated)/m,
];

const outOfRoom = /(CPU |Cpu)time limit|out of memory|memory exhausted/;

const roomMegabytes = 128;

/** Builds in the sandbox. `flags` go to every call of the compiler. */
export async function runBuild(job: BuildJob, settings: RunSettings, flags = ""): Promise<BuildOutput> {
  if (!isMachO(job.shim)) return buildOnce(job, settings, flags);
  // Apple's linker would put a program's common variable `pause` in the shim's function of that name. So variables
  // are common only in a program that needs it, as one that defines them in a header.
  const strict = await buildOnce(job, settings, `${flags} -fno-common`);
  const output = strict.messages.includes("duplicate symbol")
    ? await buildOnce(job, settings, flags)
    : strict;
  return { ...output, messages: asGnuErrors(output.messages, job.sources) };
}

function buildOnce(job: BuildJob, settings: RunSettings, flags: string): Promise<BuildOutput> {
  const files = job.sources.map(({ path, text }) => [`sources/${path}`, text] as const);
  const headers = Object.entries(job.standIns?.headers ?? {}).map(
    ([name, text]) => [`stand-ins/${name}`, text] as const,
  );
  const { toolchain, env } = compilerAccess();
  const { buildSeconds } = settings.limits;
  return withFolder([...files, ...headers, ["shim.o", job.shim]], async (folder) => {
    const { code, stdout, stderr, limit } = await runToEnd(
      {
        command: "/bin/sh",
        args: ["../scripts/build.sh", ...command(job)],
        mounts: { job: folder, scripts: assetPath("run", "c", "scripts") },
        toolchain,
        env: { ...env, BIGFISH_FLAGS: flags },
        cpuSeconds: buildSeconds,
        // A Makefile has the sources to fall back on, so one that stalls gets half the time for each showing.
        wallSeconds: "makefile" in job.recipe ? buildSeconds / 2 : buildSeconds,
        scratchMegabytes: roomMegabytes,
        outputMegabytes: roomMegabytes / 4,
      },
      settings,
    );
    const messages = stderr.subarray(0, 100_000).toString();
    if (
      stdout.length === 0 ||
      notStarted.some((sign) => sign.test(messages)) ||
      (limit === undefined && code > 128)
    )
      throw new Error(`The C compiler could not be started: ${messages.trim()}`);
    const program = stdout.subarray(1);
    const isProgram = program.subarray(1, 4).toString() === "ELF" || isMachO(program);
    const built = code === 0 && limit === undefined && isProgram;
    const stopped = limit !== undefined || outOfRoom.test(messages);
    return { executable: built ? program : undefined, messages, stopped };
  });
}

function command({ recipe, sources }: BuildJob): string[] {
  if ("makefile" in recipe)
    return ["make", `./${posix.dirname(recipe.makefile)}`, posix.basename(recipe.makefile)];
  const headerFolders = sources
    .filter(({ path }) => /\.h(pp)?$/i.test(path))
    .map(({ path }) => posix.dirname(path));
  return [
    "cc",
    ...[...new Set(headerFolders)].flatMap((folder) => ["-iquote", `./${folder}`]),
    ...["-x", "c", ...recipe.files.map((path) => `./${path}`)],
  ];
}
