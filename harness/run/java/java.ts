import { Channel } from "../hosted/channel.js";
import type { Language } from "../language.js";
import type { JavaArtifact } from "./artifact.js";
import { JavaCompiler } from "./build/java-compiler.js";
import { mendsFor } from "./build/mends.js";
import { describeJdk, findJdk } from "./find-jdk.js";
import { compilerFlags } from "./jvm-flags.js";
import { serverLaunch } from "./servers.js";
import { loadHosted } from "./load-hosted.js";

export const java: Language<JavaArtifact> = {
  id: "java",
  name: "Java",
  isSource: (path) => /\.java$/i.test(path),
  oldestRelease: 8,
  async findToolchain(release) {
    const jdk = await findJdk(release);
    return jdk.found ? { found: true, version: describeJdk(jdk, release), warning: jdk.warning } : jdk;
  },
  async tryOut(settings) {
    await (await Channel.open(await serverLaunch("compiler", compilerFlags), settings)).close();
  },
  openCompiler: (settings, release) => new JavaCompiler(settings, release),
  mendsFor,
  async load(artifact, settings) {
    if (settings.mode === "hosted") return loadHosted(artifact, settings);
    return (await import("./load-plain.js")).loadPlain(artifact, settings);
  },
};
