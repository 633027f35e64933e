import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { cachePath } from "../../files/cache-path.js";
import { assetPath } from "../../files/package-paths.js";
import { writeAtomically } from "../../files/write-atomically.js";
import type { RunSettings } from "../language.js";
import { runToEnd } from "../launcher/run-to-end.js";
import { compilerAccess, elsewhere, toolchainKey } from "./toolchain.js";

const flags = "-std=gnu17 -O1 -fPIC -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0";
const script = `"$BIGFISH_CC" ${flags} -c ../shim/shim.c -o shim.o && cat shim.o`;

const digestBytes = 32;

/** The object file of `shim/`, compiled on first use. It is cached after its digest, so that damage shows. */
export async function buildShim(settings: RunSettings): Promise<Uint8Array> {
  const shim = assetPath("run", "c", "shim");
  const hash = createHash("sha256").update(script + (await toolchainKey()));
  for (const name of readdirSync(shim).sort()) hash.update(readFileSync(join(shim, name)));
  const cached = cachePath("c", `shim-${hash.digest("hex").slice(0, 16)}`);
  const known = await readFile(cached).catch(() => undefined);
  const object = known?.subarray(digestBytes);
  if (object && known?.subarray(0, digestBytes).equals(digestOf(object))) return object;

  const { toolchain, env } = compilerAccess();
  const request = { command: "/bin/sh", args: ["-c", script], toolchain, env, mounts: { shim } };
  const { code, stdout, stderr } = await runToEnd(
    { ...request, wallSeconds: 300, outputMegabytes: 1 },
    settings,
  );
  if (code !== 0)
    throw new Error(
      `The C compiler cannot build bigfish's own code. ${elsewhere}\n${stderr.toString().trim().slice(0, 1000)}`,
    );
  // A cache that cannot be written only costs time.
  await writeAtomically(cached, Buffer.concat([digestOf(stdout), stdout])).catch(() => undefined);
  return stdout;
}

/** Whether it was built with `portable.c`, as it is everywhere but on Linux. */
export function isPortable(shim: Uint8Array): boolean {
  return Buffer.from(shim).includes("funopen");
}

function digestOf(bytes: Uint8Array): Buffer {
  return createHash("sha256").update(bytes).digest();
}
