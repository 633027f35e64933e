import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every library that has code in the bundles that these esbuild metafiles describe, or a file in `copied`. */
export function licenceNotices(metafiles, copied) {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap((out) => Object.keys(out.inputs)),
  );
  const folders = new Set(
    [...inputs, ...copied].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...new Set([...folders].map(notice))].sort();
  return ["bigfish is bundled with these libraries.\n", ...notices].join(`\n${"=".repeat(80)}\n`);
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `${name} ${version} (${license})\n\n${licenceText(folder).trim()}\n`;
}

/** A library with no licence file has the text at the end of its README. */
function licenceText(folder) {
  const read = (pattern) =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8"))
      .join("\n");
  const text = read(/^(licen[cs]e|copying|notice)/i) || /^copyright[^]*/im.exec(read(/^readme/i))?.[0];
  if (text === undefined) throw new Error(`${folder} is bundled, but its licence text cannot be found.`);
  return text;
}
