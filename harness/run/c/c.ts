import type { Language, RunSettings } from "../language.js";
import { buildShim, isPortable } from "./build-shim.js";
import { type CArtifact, compile } from "./compile.js";
import { Host } from "./host.js";
import { findDefect, openSanitized } from "./inspect.js";
import { mendsFor } from "./mends.js";
import { isCpp, isMakefile } from "./recipes.js";
import { ReplayingHost } from "./replaying-host.js";
import { selfTest } from "./self-test.js";
import { findToolchain } from "./toolchain.js";

export const c: Language<CArtifact> = {
  id: "c",
  name: "C",
  isSource: (path) => /\.([ch]|hpp)$/i.test(path) || isCpp({ path }) || isMakefile(path),
  isHostedOnly: true,
  findToolchain: () => findToolchain(),
  tryOut: async (settings) => selfTest(await buildShim(settings), settings),
  mendsFor,

  openCompiler(settings) {
    let shim: Promise<Uint8Array> | undefined;
    return {
      async compile(sources, entryName) {
        // One failure to start the compiler must not be every later student's.
        shim = shim?.catch(() => trustedShim(settings)) ?? trustedShim(settings);
        return compile(sources, entryName, await shim, settings);
      },
      close: () => Promise.resolve(),
    };
  },

  async load(artifact, settings) {
    const open = (): Promise<Host> => Host.open(artifact.executable, settings);
    const host = new ReplayingHost(await open(), open);
    let sanitized: Promise<Host | string> | undefined;
    return {
      kind: "interactive",
      submissionSeconds: settings.limits.submissionSeconds,
      takeUsed: () => host.takeUsed(),
      start: (play, budget) => host.start(play, budget),
      type: (line) => host.type(line),
      async inspect(plays) {
        const inspector = await (sanitized ??= openSanitized(artifact, settings));
        if (typeof inspector === "string") return { problem: inspector };
        return { defect: await findDefect(inspector, plays, artifact.sources) };
      },
      async close() {
        await host.close();
        const inspector = await sanitized;
        if (inspector instanceof Host) await inspector.close();
      },
    };
  },
};

/** The portable shim has not been run on the systems that it is for, so it must first show that it works. */
async function trustedShim(settings: RunSettings): Promise<Uint8Array> {
  const shim = await buildShim(settings);
  if (isPortable(shim)) await selfTest(shim, settings);
  return shim;
}
