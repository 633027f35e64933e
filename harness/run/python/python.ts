import pLimit from "p-limit";
import { type Host, HostedProgram } from "../hosted/hosted-program.js";
import { Writer } from "../hosted/wire.js";
import type { Language, RunSettings } from "../language.js";
import type { Terms } from "../outcome.js";
import { plainProgram } from "../plain-program.js";
import type { BatchProgram } from "../program.js";
import { addProgram, type PythonArtifact, watchedBuild } from "./artifact.js";
import { buildPython } from "./build/build-python.js";
import { mendsFor } from "./build/mends.js";
import { outlineAll } from "./build/outline.js";
import { exceptions, readUncaught } from "./exceptions.js";
import { findPython, requirePython } from "./find-python.js";
import { pythonLaunch } from "./python-launch.js";

/** A step of Python takes about as long as this many of Java, so a hang is still found by its count and not by time. */
const stepCost = 100;

export const python: Language<PythonArtifact> = {
  id: "python",
  name: "Python",
  isOptIn: true,
  isSource,
  async findToolchain() {
    const found = await findPython();
    return found.found ? { found: true, version: found.version } : found;
  },
  async tryOut(settings) {
    await outlineAll([], await requirePython(), settings);
  },
  openCompiler(settings) {
    const oneAtATime = pLimit(1);
    return {
      compile: (sources, entryName, data = []) =>
        oneAtATime(
          buildPython,
          sources.filter(({ path }) => isSource(path)),
          entryName,
          data,
          settings,
        ),
      close: () => Promise.resolve(),
    };
  },
  mendsFor,
  load,
};

function isSource(path: string): boolean {
  return /\.pyw?$/i.test(path);
}

async function load(artifact: PythonArtifact, settings: RunSettings): Promise<BatchProgram> {
  const { limits } = settings;
  const { data, needsCare, reachesOut } = artifact;
  const terms: Terms = { paths: new Map(artifact.files.map(({ path }) => [path, path])), exceptions };
  if (settings.mode === "plain") {
    const files = { program: addProgram(new Writer(), artifact, limits).contents() };
    const launch = pythonLaunch("plain", artifact.python, settings);
    return plainProgram({ ...terms, files, data, launch, readCrash: readUncaught }, settings);
  }
  const host: Host = {
    ...terms,
    launch: () => Promise.resolve(pythonLaunch("host", artifact.python, settings)),
    needsCare,
    addProgram: (setup) => addProgram(setup, artifact, limits),
    buildWatched: () => watchedBuild(artifact),
    reachesOut,
  };
  const steps = Math.ceil(limits.steps / stepCost);
  return new HostedProgram(host, { ...settings, limits: { ...limits, steps } });
}
