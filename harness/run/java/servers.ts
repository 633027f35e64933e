import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "../../files/cache-path.js";
import { defaultLimits } from "../../limits.js";
import { listFiles } from "../../files/list-files.js";
import { assetPath } from "../../files/package-paths.js";
import type { LaunchRequest } from "../launcher/launch.js";
import { isWhole } from "./checksums.js";
import { type Jdk, requireJdk } from "./find-jdk.js";
import { classPath, compilerFlags, hostFlags, jvmEnv, type Server, serverClasses } from "./jvm-flags.js";

const folders = new Map<string, Promise<string>>();

/** How to start one of our Java servers, which are compiled into the user's cache on first use. */
export async function serverLaunch(server: Server, flags: readonly string[]): Promise<LaunchRequest> {
  const jdk = await requireJdk();
  const folder = await findServers(jdk, ["bigfish.jar", `${server}.jsa`]);
  const archive = existsSync(join(folder, `${server}.jsa`))
    ? [`-XX:SharedArchiveFile=../jvm/${server}.jsa`]
    : [];
  return {
    command: jdk.java,
    args: [...flags, ...archive, "-Xshare:auto", ...classPath, serverClasses[server]],
    toolchain: jdk.folders,
    mounts: { jvm: folder },
    env: jvmEnv,
  };
}

/** The folder that holds the servers' jar and archives for this JDK. It is made again unless the `needed` files are whole. */
async function findServers(jdk: Jdk, needed: string[]): Promise<string> {
  const key = join(cachePath(), jdk.home);
  const earlier = folders.has(key) ? await folders.get(key)?.catch(() => undefined) : undefined;
  // A cache may be emptied or damaged at any time, as under a long watch.
  if (earlier !== undefined && isWhole(earlier, needed)) return earlier;
  const folder = prepareServers(jdk, needed);
  folders.set(key, folder);
  return folder;
}

async function prepareServers(jdk: Jdk, needed: string[]): Promise<string> {
  const root = assetPath("run", "java", "jvm");
  const sources = listFiles(root, (path) => path.endsWith(".java"));
  const hash = createHash("sha256");
  hash.update(JSON.stringify([jdk.home, jdk.version, statSync(jdk.java).mtimeMs]));
  hash.update(JSON.stringify([compilerFlags, hostFlags(defaultLimits)]));
  for (const path of sources) hash.update(readFileSync(join(root, path)));
  const folder = cachePath("java", `${jdk.feature}-${hash.digest("hex").slice(0, 16)}`);
  if (isWhole(folder, needed)) return folder;
  const { buildServers } = await import("./build-servers.js");
  return buildServers(jdk, root, folder);
}
