import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { packagePath } from "../../files/package-paths.js";
import type { SourceFile } from "../../files/source-file.js";
import { HostedProgram } from "../hosted/hosted-program.js";
import type { WatchedBuild } from "../hosted/watched-build.js";
import type { Writer } from "../hosted/wire.js";
import type { Build, Language, RunSettings } from "../language.js";
import type { LaunchRequest } from "../launcher/launch.js";
import { runToEnd } from "../launcher/run-to-end.js";
import { buildTooHard, buildTooSlow } from "../limit-names.js";
import { plainProgram } from "../plain-program.js";
import type { BatchProgram } from "../program.js";
import { type ScriptArtifact, sourcePaths } from "./artifact.js";
import { exceptions } from "./exceptions.js";
import { readUncaught } from "./uncaught.js";

export const typescript = scriptLanguage("typescript", "TypeScript", /\.[cm]?ts$/i);
export const javascript = scriptLanguage("javascript", "JavaScript", /\.[cm]?js$/i);

const compilerHeapMegabytes = 512;

/** Both run on the Node that runs bigfish, so neither needs anything installed. */
function scriptLanguage(id: string, name: string, extension: RegExp): Language<ScriptArtifact> {
  return {
    id,
    name,
    isSource: (path) => extension.test(path),
    findToolchain: () => Promise.resolve({ found: true, version: `Node ${process.versions.node}` }),
    openCompiler(settings) {
      const oneAtATime = pLimit(1);
      return {
        compile: (sources, entryName) => oneAtATime(compile, sources, entryName, settings),
        close: () => Promise.resolve(),
      };
    },
    load,
  };
}

async function compile(
  sources: readonly SourceFile[],
  entryName: string,
  settings: RunSettings,
): Promise<Build<ScriptArtifact>> {
  const input = JSON.stringify({ sources, entryName });
  const allowance = {
    input,
    wallSeconds: settings.limits.buildSeconds,
    outputMegabytes: compilerHeapMegabytes,
  };
  const ran = await runToEnd(
    { ...nodeLaunch("script-compiler", compilerHeapMegabytes), ...allowance },
    settings,
  );
  if (ran.code === 0) return JSON.parse(ran.stdout.toString()) as Build<ScriptArtifact>;
  const said = ran.stderr.toString();
  if (!ran.limit && !said.includes("out of memory")) throw new Error(`The script compiler failed. ${said}`);
  const reason =
    ran.limit === "wall-clock" || ran.limit === "cpu" ? buildTooSlow(settings.limits) : buildTooHard;
  return { kind: "failed", reason, diagnostics: [], notes: [] };
}

async function load(artifact: ScriptArtifact, settings: RunSettings): Promise<BatchProgram> {
  const { heapMegabytes } = settings.limits;
  const program = JSON.stringify(artifact.modules);
  const paths = sourcePaths(artifact);
  if (settings.mode === "plain") {
    const launch = nodeLaunch("script-plain", heapMegabytes);
    const files: Record<string, string> = { "program.json": program };
    // Windows has no ulimit, so there the process watches itself.
    if (process.platform === "win32") files["cpu-seconds"] = String(settings.limits.cpuSeconds);
    return plainProgram({ files, launch, paths, exceptions, readCrash: readUncaught }, settings);
  }
  const addProgram = (setup: Writer): Writer => setup.number(heapMegabytes).text(program);
  const launch = (): Promise<LaunchRequest> => Promise.resolve(nodeLaunch("script-host", heapMegabytes));
  const { reachesOut } = artifact;
  const buildWatched = (): WatchedBuild => watchedBuild(artifact);
  return new HostedProgram(
    { launch, needsCare: true, addProgram, buildWatched, reachesOut, paths, exceptions },
    settings,
  );
}

function watchedBuild({ modules, watched }: ScriptArtifact): WatchedBuild {
  const edits = modules.flatMap(({ path }, at) =>
    (watched[at]?.edits ?? []).map((edit) => ({
      ...edit,
      file: path,
      unit: path,
      added: Buffer.from(edit.added),
    })),
  );
  const program = JSON.stringify(modules.map((module, at) => ({ ...module, code: watched[at]?.code })));
  return { program: Buffer.from(program), spots: watched.flatMap(({ spots }) => spots), edits };
}

/** Runs one of the `.standalone.ts` bundles. */
function nodeLaunch(bundle: string, heapMegabytes: number): LaunchRequest {
  const node = realpathSync(process.execPath);
  const prefix = dirname(dirname(node));
  // Most builds of Node are one file. Conda's has libraries beside it, and Debian's keeps parts in /usr/share.
  const parts = existsSync(join(prefix, "conda-meta")) ? [join(prefix, "lib")] : ["/usr/share/nodejs"];
  return {
    command: node,
    args: [`--max-old-space-size=${Math.ceil(heapMegabytes)}`, "--single-threaded-gc", `../${bundle}.cjs`],
    toolchain: [node, ...parts, "/nix/store"],
    mounts: { [`${bundle}.cjs`]: packagePath("dist", `${bundle}.cjs`) },
    env: { TZ: "UTC" },
  };
}
