import { basename } from "node:path";
import { stringify } from "yaml";
import { InputError } from "../input-error.js";
import { isNeededToGrade, packageManifest, packagePath } from "../files/package-paths.js";
import type { Config } from "../grade/config/config.js";
import { configFileName } from "../grade/config/load-config.js";
import { publicConfigText } from "../grade/config/public-config.js";
import { isInside } from "../files/real-path.js";
import { type FileTree, readTree, together, treeOf, under } from "./file-tree.js";

/** bigfish itself, which runs with Node alone. `dist/` holds the licence notices of the libraries in it. */
export function bundle(): FileTree {
  return together(
    treeOf({
      "package.json": `${JSON.stringify({ ...packageManifest(), private: true }, null, 2)}\n`,
    }),
    under("dist", readTree(packagePath("dist"), isNeededToGrade)),
    under("fixtures", readTree(packagePath("fixtures"))),
  );
}

/** The bundle with the course's rules and fixtures, and no seed: all of it may reach a student. */
export function publicBundle(config: Config): Promise<FileTree> {
  return courseBundle(config, "");
}

/** For a grader that students cannot look into. */
export function privateBundle(config: Config): Promise<FileTree> {
  return courseBundle(config, stringify({ seed: config.seed, requireSandbox: config.requireSandbox }));
}

async function courseBundle(config: Config, moreConfig: string): Promise<FileTree> {
  const made = await config.game.madeFixtures?.(config.options);
  const folders = config.fixtureFolders.slice(1).map((source, at) => ({
    name: `course-fixtures/${at + 1}-${basename(source)}`,
    files: courseFixtures(source, config),
  }));
  const handedOut = folders.filter(({ files }) => files.size > 0);
  const configText = publicConfigText(
    config,
    handedOut.map(({ name }) => name),
  );
  return together(
    bundle(),
    ...(made === undefined ? [] : [under(made.bundledAt, readTree(made.folder))]),
    treeOf({ [configFileName]: configText + moreConfig }),
    ...handedOut.map(({ name, files }) => under(name, files)),
  );
}

function courseFixtures(folder: string, { path }: Config): FileTree {
  if (path !== undefined && isInside(path, folder)) {
    throw new InputError(
      `The fixture folder ${folder} holds ${path}, which would be handed out with it. Give the fixtures a folder of their own.`,
    );
  }
  return readTree(folder, (file) => !/(^|\/)\./.test(file));
}
