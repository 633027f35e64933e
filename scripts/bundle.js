// Bundles harness/ into dist/, which then runs with Node alone.
//   NAME.entry.ts       -> dist/NAME.js, sharing chunks with the other entries
//   NAME.standalone.ts  -> dist/NAME.cjs, one file, for a sandbox that sees nothing else
//   NAME.browser.ts     -> dist/NAME.browser.js, to inline in a page
//   NAME.browser.tsx    -> the same, minified, for a page that is served
//   any other non-TypeScript file -> dist/assets/, under the same path
//   tree-sitter's WebAssembly -> dist/assets/similar/
import { build } from "esbuild";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { licenceNotices } from "./licence-notices.js";

const grammars = ["java", "c", "python", "typescript"].map((id) => `tree-sitter-${id}`);
const webAssembly = ["web-tree-sitter", ...grammars].map((name) => `node_modules/${name}/${name}.wasm`);

export default async function bundle() {
  const files = readdirSync("harness", { recursive: true }).map((file) => join("harness", file));
  const entries = (suffix) =>
    files.filter((file) => file.endsWith(suffix)).map((file) => ({ in: file, out: basename(file, suffix) }));
  const shared = { bundle: true, outdir: "dist", logLevel: "warning", metafile: true };
  const forNode = { ...shared, platform: "node", target: "node20.19" };

  await rm("dist", { recursive: true, force: true });
  const builds = await Promise.all([
    build({
      ...forNode,
      entryPoints: entries(".entry.ts"),
      format: "esm",
      splitting: true,
      // Bundled CommonJS libraries still call require() for Node's own modules.
      banner: {
        js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
      },
    }),
    build({ ...forNode, entryPoints: entries(".standalone.ts"), outExtension: { ".js": ".cjs" } }),
    build({ ...shared, entryPoints: entries(".browser.ts"), outExtension: { ".js": ".browser.js" } }),
    build({
      ...shared,
      entryPoints: entries(".browser.tsx"),
      outExtension: { ".js": ".browser.js" },
      minify: true,
    }),
  ]);
  const metafiles = builds.map(({ metafile }) => metafile);
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", licenceNotices(metafiles, webAssembly));
  for (const file of webAssembly) await cp(file, join("dist", "assets", "similar", basename(file)));

  for (const file of files.filter(isAsset)) await cp(file, file.replace("harness", join("dist", "assets")));
}

function isAsset(file) {
  return (
    statSync(file).isFile() &&
    !/\.tsx?$/.test(file) &&
    !/[\\/](testing|__snapshots__|__pycache__)[\\/]/.test(file)
  );
}
