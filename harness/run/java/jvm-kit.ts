import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "../../files/cache-path.js";
import { defaultLimits } from "../../files/limits.js";
import { listFiles } from "../../files/list-files.js";
import { assetPath } from "../../files/package-paths.js";
import type { LaunchRequest } from "../launcher/launch.js";
import { type Jdk, requireJdk } from "./find-jdk.js";
import { classPath, compilerFlags, hostFlags, type Server, serverClasses } from "./jvm-flags.js";

const kits = new Map<string, Promise<string>>();

/** How to start one of our Java servers, which are compiled into the user's cache on first use. */
export async function serverLaunch(server: Server, flags: readonly string[]): Promise<LaunchRequest> {
  const jdk = await requireJdk();
  const kit = await findKit(jdk);
  const archive = existsSync(join(kit, `${server}.jsa`))
    ? [`-XX:SharedArchiveFile=../jvm/${server}.jsa`]
    : [];
  return {
    command: jdk.java,
    args: [...flags, ...archive, "-Xshare:auto", ...classPath, serverClasses[server]],
    toolchain: jdk.folders,
    mounts: { jvm: kit },
  };
}

/** The folder that holds the servers' jar and archives for this JDK. */
async function findKit(jdk: Jdk): Promise<string> {
  const key = join(cachePath(), jdk.home);
  const earlier = kits.has(key) ? await kits.get(key)?.catch(() => undefined) : undefined;
  // A cache may be emptied at any time, as under a long watch.
  if (earlier !== undefined && isWhole(earlier)) return earlier;
  const kit = prepareKit(jdk);
  kits.set(key, kit);
  return kit;
}

async function prepareKit(jdk: Jdk): Promise<string> {
  const root = assetPath("run", "java", "jvm");
  const sources = listFiles(root, (path) => path.endsWith(".java")).map((path) => join(root, path));
  const hash = createHash("sha256");
  hash.update(JSON.stringify([jdk.home, jdk.version, statSync(jdk.java).mtimeMs]));
  hash.update(JSON.stringify([compilerFlags, hostFlags(defaultLimits)]));
  for (const path of sources) hash.update(readFileSync(path));
  const kit = cachePath("java", `${jdk.feature}-${hash.digest("hex").slice(0, 16)}`);
  if (isWhole(kit)) return kit;
  const { makeKit } = await import("./make-kit.js");
  return makeKit(jdk, sources, kit);
}

function isWhole(kit: string): boolean {
  return existsSync(join(kit, "bigfish.jar"));
}
