import { Channel } from "../hosted/channel.js";
import type { Language } from "../language.js";
import type { JavaArtifact } from "./artifact.js";
import { JavaCompiler } from "./build/java-compiler.js";
import { mendsFor } from "./build/mends.js";
import { findJdk } from "./find-jdk.js";
import { compilerFlags } from "./jvm-flags.js";
import { serverLaunch } from "./servers.js";
import { loadHosted } from "./load-hosted.js";

export const java: Language<JavaArtifact> = {
  id: "java",
  name: "Java",
  isSource: (path) => /\.java$/i.test(path),
  async findToolchain() {
    const jdk = await findJdk();
    return jdk.found ? { found: true, version: jdk.version } : jdk;
  },
  async tryOut(settings) {
    await (await Channel.open(await serverLaunch("compiler", compilerFlags), settings)).close();
  },
  openCompiler: (settings) => new JavaCompiler(settings),
  mendsFor,
  async load(artifact, settings) {
    if (settings.mode === "hosted") return loadHosted(artifact, settings);
    return (await import("./load-plain.js")).loadPlain(artifact, settings);
  },
};
