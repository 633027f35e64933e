import type { Language } from "../language.js";
import { buildShim } from "./build-shim.js";
import { type CArtifact, compile } from "./compile.js";
import { Host } from "./host.js";
import { findDefect, openSanitized } from "./inspect.js";
import { isMakefile } from "./recipes.js";
import { findToolchain } from "./toolchain.js";

export const c: Language<CArtifact> = {
  id: "c",
  name: "C",
  claims: (path) => /\.[ch]$/i.test(path) || isMakefile(path),
  findToolchain,

  openCompiler(settings) {
    let shim: Promise<Uint8Array> | undefined;
    return {
      compile: async (sources, entryName) =>
        compile(sources, entryName, await (shim ??= buildShim(settings)), settings),
      close: () => Promise.resolve(),
    };
  },

  async load(artifact, settings) {
    const host = await Host.open(artifact.executable, settings);
    let sanitized: Promise<Host | undefined> | undefined;
    return {
      kind: "interactive",
      start: (play, budget) => host.start(play, budget),
      type: (line) => host.type(line),
      async inspect(plays) {
        const inspector = await (sanitized ??= openSanitized(artifact, settings));
        return inspector && findDefect(inspector, plays, artifact.sources);
      },
      async close() {
        await host.close();
        await (await sanitized)?.close();
      },
    };
  },
};
