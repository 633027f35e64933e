import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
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
  /** Set if `JAVA_HOME` was passed over. */
  warning?: string;
}

type Missing = Toolchain & { found: false };
type NoJdk = Omit<Missing, "advice">;

const oldestFeature = 11;

const known = new Map<string, Promise<Jdk | NoJdk>>();

/** The JDK that `JAVA_HOME` names, or else the one on the PATH. It must be able to compile for `release`. */
export async function findJdk(release = 0): Promise<Jdk | Missing> {
  const key = `${process.env.JAVA_HOME}\0${process.env.PATH}`;
  const search = known.get(key) ?? searchForJdk(process.env.JAVA_HOME);
  known.set(key, search);
  const jdk = await search;
  const needed = Math.max(oldestFeature, release);
  if (jdk.found && jdk.feature >= needed) return jdk;
  // A Java that failed to answer once may answer the next student.
  if (!jdk.found) known.delete(key);
  const tooOld = release >= oldestFeature ? `and this course uses Java ${release}` : "which is too old";
  const problem = jdk.found
    ? `${jdk.warning ?? ""} ${jdk.home} holds ${jdk.version}, ${tooOld}.`.trimStart()
    : jdk.problem;
  const place =
    process.env.JAVA_HOME && jdk.found && !jdk.warning
      ? "name it in JAVA_HOME, which now names the old one"
      : "put it on the PATH or name it in JAVA_HOME";
  return { found: false, problem, advice: `${install(needed)}, and ${place}.` };
}

/** "JDK 21.0.4, compiling for Java 17" */
export function describeJdk({ version }: Jdk, release?: number): string {
  return release === undefined ? version : `${version}, compiling for Java ${release}`;
}

export async function requireJdk(): Promise<Jdk> {
  const jdk = await findJdk();
  if (!jdk.found) throw new Error(`${jdk.problem} ${jdk.advice}`);
  return jdk;
}

async function searchForJdk(javaHome?: string): Promise<Jdk | NoJdk> {
  if (!javaHome) return jdkAmong(undefined, "Java is not installed.");
  const named = await jdkAmong([resolve(javaHome, "bin")]);
  if (named.found) return named;
  const passedOver = `JAVA_HOME is ${javaHome}, which holds no JDK`;
  const other = await jdkAmong(undefined, "There is no Java on the PATH either.");
  if (other.found) return { ...other, warning: `${passedOver}, so the one on the PATH is used.` };
  const problems = new Set([`${passedOver}.`, named.problem, other.problem].filter(Boolean));
  return { found: false, problem: [...problems].join(" ") };
}

/** By default, among the folders of the PATH. `absence` is what to say if they hold no Java at all. */
async function jdkAmong(folders: string[] | undefined, absence = ""): Promise<Jdk | NoJdk> {
  const none = (problem: string): NoJdk => ({ found: false, problem });
  const launcher = findProgram("javac", folders) ?? findProgram("java", folders);
  if (launcher === undefined) return none(absence);
  const { home: ownHome, release } = await identify(realpathSync(launcher));
  // Up to 8, a JDK's java says that its home is the JRE inside it.
  const isInner = basename(ownHome) === "jre" && findProgram("javac", [join(ownHome, "..", "bin")]);
  const home = isInner ? dirname(ownHome) : ownHome;
  const [java, javac] = ["java", "javac"].map((name) => findProgram(name, [join(home, "bin")]));
  if (java === undefined || release === undefined) return none(`${launcher} does not start a working Java.`);
  if (javac === undefined) return none(`The Java in ${home} is a JRE: it runs programs but has no compiler.`);
  const feature = Number.parseInt(release.replace(/^1\./, ""));
  const version = release.startsWith("1.") ? `JDK ${feature} (${release})` : `JDK ${release}`;
  return { found: true, version, feature, home, java, javac, folders: foldersOf(home) };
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

/** Linux's package of that name may be older than a course's release. */
function install(feature: number): string {
  const packages = feature > oldestFeature ? "" : "sudo apt install default-jdk, ";
  return `Install a JDK, ${feature} or later (${packages}brew install --cask temurin, or https://adoptium.net)`;
}
