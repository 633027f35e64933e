import { zipSync } from "fflate";
import type { RunSettings } from "../language.js";
import type { Crash } from "../outcome.js";
import { plainProgram } from "../plain-program.js";
import type { BatchProgram } from "../program.js";
import { type JavaArtifact, sourcePaths } from "./artifact.js";
import { exceptions } from "./exceptions.js";
import { requireJdk } from "./find-jdk.js";
import { jvmEnv, programFlags } from "./jvm-flags.js";

export async function loadPlain(artifact: JavaArtifact, settings: RunSettings): Promise<BatchProgram> {
  const jdk = await requireJdk();
  const args = [...programFlags(settings.limits), "-jar", "../program/program.jar"];
  return plainProgram(
    {
      files: { "program.jar": toJar(artifact) },
      data: artifact.data,
      launch: { command: jdk.java, args, toolchain: jdk.folders, env: jvmEnv },
      paths: sourcePaths(artifact),
      exceptions,
      readCrash,
    },
    settings,
  );
}

/** Unlike a folder, a jar holds any class name under any locale. */
function toJar({ main, classes }: JavaArtifact): Uint8Array {
  const entries = classes.map(({ name, bytes }) => [`${name.replaceAll(".", "/")}.class`, bytes] as const);
  const manifest = Buffer.from(`Manifest-Version: 1.0\nMain-Class: ${main.className}\n`);
  return zipSync({ "META-INF/MANIFEST.MF": manifest, ...Object.fromEntries(entries) }, { level: 0 });
}

function readCrash(stderr: string): Crash | undefined {
  const [, account] = stderr.split(
    /(?:Exception in thread "main" |Exception: (?=java.lang.OutOfMemoryError))/,
  );
  if (account === undefined) return undefined;
  const cause =
    account.startsWith("java.lang.ExceptionInInitializerError") && account.split("Caused by: ")[1];
  const [error = "", ...lines] = (cause || account).split(/\r?\n\tat /);
  const frames = lines.flatMap((line) => {
    const [, place = "", name = "", number] = /^([^(]+)\.([^.(]+)\([^:)]*:(\d+)\)/.exec(line) ?? [];
    return number ? [{ place, name, line: Number(number) }] : [];
  });
  const limit = error.startsWith("java.lang.StackOverflowError") ? "stack" : undefined;
  const ending = error.startsWith("java.lang.OutOfMemoryError") ? "memory" : (limit ?? "crashed");
  return { ending, error: error.trimEnd(), frames };
}
