import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Toolchain } from "../language.js";
import { findProgram } from "../launcher/find-program.js";
import { runTool } from "../launcher/run-tool.js";

export interface Jdk {
  found: true;
  /** "JDK 17.0.15" */
  version: string;
  /** 17 */
  feature: number;
  home: string;
  java: string;
  javac: string;
  /** Everything that it needs in order to start. */
  folders: string[];
}

type Missing = Toolchain & { found: false };

const oldestFeature = 11;
const install =
  `Install a JDK, ${oldestFeature} or later (sudo apt install default-jdk, brew install --cask temurin, or ` +
  "https://adoptium.net), and put it on the PATH or name it in JAVA_HOME.";

const known = new Map<string, Promise<Jdk | Missing>>();

/** The JDK that `JAVA_HOME` names, or else the one on the PATH. */
export async function findJdk(): Promise<Jdk | Missing> {
  const key = `${process.env.JAVA_HOME}\0${process.env.PATH}`;
  const search = known.get(key) ?? searchForJdk(process.env.JAVA_HOME);
  known.set(key, search);
  const jdk = await search;
  // A Java that failed to answer once may answer the next student.
  if (!jdk.found) known.delete(key);
  return jdk;
}

export async function requireJdk(): Promise<Jdk> {
  const jdk = await findJdk();
  if (!jdk.found) throw new Error(`${jdk.problem} ${jdk.advice}`);
  return jdk;
}

async function searchForJdk(javaHome?: string): Promise<Jdk | Missing> {
  const folders = javaHome ? [resolve(javaHome, "bin")] : undefined;
  const launcher = findProgram("javac", folders) ?? findProgram("java", folders);
  if (launcher === undefined) {
    return missing(
      javaHome ? `JAVA_HOME is ${javaHome}, which holds no bin/java.` : "Java is not installed.",
    );
  }
  const { home, release } = await identify(realpathSync(launcher));
  const [java, javac] = ["java", "javac"].map((name) => findProgram(name, [join(home, "bin")]));
  if (java === undefined || release === undefined)
    return missing(`${launcher} does not start a working Java.`);
  if (javac === undefined)
    return missing(`The Java in ${home} is a JRE: it runs programs but has no compiler.`);
  const feature = Number.parseInt(release.replace(/^1\./, ""));
  if (!(feature >= oldestFeature))
    return missing(`The JDK in ${home} is version ${release}, which is too old.`);
  return { found: true, version: `JDK ${release}`, feature, home, java, javac, folders: foldersOf(home) };
}

/** Reading a file is far cheaper than starting a JVM, but a shim, as on macOS, must be asked where its JDK is. */
async function identify(launcher: string): Promise<{ home: string; release?: string }> {
  const home = dirname(dirname(launcher));
  const releaseFile = join(home, "release");
  const release =
    existsSync(releaseFile) && /^JAVA_VERSION="(.+)"/m.exec(readFileSync(releaseFile, "utf8"))?.[1];
  if (release) return { home, release };
  const java = findProgram("java", [dirname(launcher)]) ?? launcher;
  const { output } = await runTool(java, ["-XshowSettings:properties", "-version"], { inheritEnv: true });
  const property = (name: string): string | undefined =>
    new RegExp(` java\\.${name} = (.+)`).exec(output)?.[1];
  return { home: property("home") ?? home, release: property("version") };
}

/** Packagers move a JDK's settings to /etc and its time zones to /usr/share; conda keeps its libraries above it. */
function foldersOf(home: string): string[] {
  const above = dirname(home);
  const main = existsSync(join(above, "..", "conda-meta")) ? above : home;
  const moved = ["conf/security/java.security", "lib/jvm.cfg", "lib/tzdb.dat"]
    .map((path) => join(home, path))
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => !path.startsWith(main + sep))
    .map((path) => /^\/etc\/[^/]+/.exec(path)?.[0] ?? dirname(path));
  // Nix builds every library into its store.
  return [main, ...moved, ...(home.startsWith("/nix/store/") ? ["/nix/store"] : [])];
}

function missing(problem: string): Missing {
  return { found: false, problem, advice: install };
}
