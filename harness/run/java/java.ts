import type { Language } from "../language.js";
import type { JavaArtifact } from "./artifact.js";
import { JavaCompiler } from "./build/java-compiler.js";
import { findJdk } from "./find-jdk.js";
import { loadHosted } from "./load-hosted.js";

export const java: Language<JavaArtifact> = {
  id: "java",
  name: "Java",
  claims: (path) => /\.java$/i.test(path),
  async findToolchain() {
    const jdk = await findJdk();
    return jdk.found ? { found: true, version: jdk.version } : jdk;
  },
  openCompiler: (settings) => new JavaCompiler(settings),
  async load(artifact, settings) {
    if (settings.mode === "hosted") return loadHosted(artifact, settings);
    return (await import("./load-plain.js")).loadPlain(artifact, settings);
  },
};
