import { zipSync } from "fflate";
import { existsSync } from "node:fs";
import { appendFile, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { defaultLimits } from "../../limits.js";
import { listFiles } from "../../files/list-files.js";
import { assetPath } from "../../files/package-paths.js";
import { removeNow } from "../../files/remove-now.js";
import { makeTemporaryFolder, removeTemporaryFolder } from "../../files/temporary-folder.js";
import { whenFree } from "../../files/when-free.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { batchMessage, setupMessage } from "../hosted/messages.js";
import { Writer } from "../hosted/wire.js";
import { runTool } from "../launcher/run-tool.js";
import { compileMessage } from "./build/compile-message.js";
import { isWhole, writeChecksums } from "./checksums.js";
import type { Jdk } from "./find-jdk.js";
import { addProgram } from "./host-message.js";
import {
  classPath,
  compilerFlags,
  hostFlags,
  jvmEnv,
  lightJvm,
  type Server,
  serverClasses,
} from "./jvm-flags.js";

/**
 * Compiles the servers in the folder `sources`, and archives the classes that each loads, which halves the time that a JVM takes to
 * start. The folder appears whole or not at all. Returns where it is: `folder`, unless the cache cannot be written.
 */
export async function buildServers(jdk: Jdk, sources: string, folder: string): Promise<string> {
  const draft = await draftBeside(folder).catch(() => undefined);
  if (draft === undefined) return buildForOneUse(jdk, sources);
  try {
    const made = await fill(draft, jdk, sources);
    await Promise.all([archive("host", draft, jdk), archive("compiler", draft, jdk)]);
    writeChecksums(made);
    await publish(made, folder);
    return folder;
  } finally {
    await removeTemporaryFolder(draft);
  }
}

async function draftBeside(folder: string): Promise<string> {
  await mkdir(dirname(folder), { recursive: true });
  return mkdtemp(`${folder}.draft-`);
}

/** Archives would not repay their making in one use. */
async function buildForOneUse(jdk: Jdk, sources: string): Promise<string> {
  const draft = makeTemporaryFolder();
  process.once("exit", () => removeNow(draft));
  const made = await fill(draft, jdk, sources);
  writeChecksums(made);
  return made;
}

async function publish(made: string, folder: string): Promise<void> {
  if (existsSync(folder) && !isWhole(folder)) await rm(folder, { recursive: true, force: true });
  // Another first use may get there first, with the same contents.
  await whenFree(folder, () =>
    rename(made, folder).catch((error: unknown) => {
      if (!isWhole(folder)) throw error;
    }),
  );
}

/** On Windows a JVM reads its command line in the code page, which may lack a user's name, so every path is relative. */
async function fill(draft: string, jdk: Jdk, sources: string): Promise<string> {
  const [classes, made] = [join(draft, "classes"), join(draft, "jvm")];
  await Promise.all([mkdir(classes), mkdir(made)]);
  const files = listFiles(sources, (path) => path.endsWith(".java"));
  for (const path of files) await writeAtomically(join(draft, path), await readFile(join(sources, path)));
  const options = [
    "-proc:none",
    "-XDstringConcat=inline",
    "-encoding",
    "UTF-8",
    "-cp",
    "classes",
    "-d",
    "classes",
  ];
  const { ok, output } = await runTool(
    jdk.javac,
    [...lightJvm.map((flag) => `-J${flag}`), ...options, ...files],
    { cwd: draft, env: jvmEnv },
  );
  if (!ok && output.includes("could not find java.dll")) {
    throw new Error(
      `The JDK in ${jdk.home} cannot start. On Windows, Java fails in a folder whose name has letters from outside the system's language. Install it in a folder such as C:\\Java, and name that in JAVA_HOME.`,
    );
  }
  if (!ok) throw new Error(`${jdk.javac} could not compile bigfish's own Java sources:\n${output}`);
  const entries: Record<string, Uint8Array> = {};
  for (const name of classNames(classes))
    entries[`${name}.class`] = await readFile(join(classes, `${name}.class`));
  await writeFile(join(made, "bigfish.jar"), zipSync(entries, { level: 0 }));
  return made;
}

/** A JVM that cannot make an archive works without one. */
async function archive(server: Server, draft: string, jdk: Jdk): Promise<void> {
  const flags = server === "host" ? hostFlags(defaultLimits) : compilerFlags;
  const cwd = join(draft, server);
  await mkdir(cwd);
  const input = Buffer.concat((await rehearsal(server)).map((message) => message.message()));
  const record = ["-Xshare:off", "-XX:DumpLoadedClassList=loaded", ...classPath, serverClasses[server]];
  await runTool(jdk.java, [...flags, ...record], { cwd, input, env: jvmEnv });
  const ours = classNames(join(draft, "classes"));
  await appendFile(
    join(cwd, "loaded"),
    ours.filter((name) => name.includes(`/${server}/`)).join("\n") + "\n",
  );
  const dump = [
    "-Xshare:dump",
    "-XX:SharedClassListFile=loaded",
    "-XX:SharedArchiveFile=made.jsa",
    ...classPath,
  ];
  const { ok } = await runTool(jdk.java, ["-Xmx256m", ...dump], { cwd, env: jvmEnv });
  const made = join(cwd, "made.jsa");
  if (ok) await whenFree(made, () => rename(made, join(draft, "jvm", `${server}.jsa`)));
}

async function rehearsal(server: Server): Promise<Writer[]> {
  const seal = new Writer().number(1);
  if (server === "compiler") {
    const text = await readFile(assetPath("run/java/jvm/bigfish/rehearsal/Rehearsal.java"), "utf8");
    const versions = [text, text.replace("int rank", "String rank")];
    return [seal, ...versions.map((text) => compileMessage([{ name: "Rehearsal", text, provides: [] }]))];
  }
  const setup = setupMessage(defaultLimits, false);
  const main = { className: "bigfish.rehearsal.Rehearsal", takesArguments: true };
  addProgram(setup, main, { classes: [], reusable: false, literals: [] });
  return [seal, setup, batchMessage([{ args: [], seed: 1 }], 1, defaultLimits)];
}

function classNames(folder: string): string[] {
  return listFiles(folder, (path) => path.endsWith(".class")).map((path) => path.slice(0, -".class".length));
}
