import { InputError } from "../input-error.js";
import type { Config } from "../grade/config/config.js";
import { isInside, wayTo } from "../files/real-path.js";
import { bundle, privateBundle, publicBundle } from "./bundle.js";
import { together, treeOf, under, zipTree } from "./file-tree.js";
import type { Output } from "./outputs.js";
import { studentsPage } from "./students-page.js";
import { template } from "./template.js";

export const repositoryKinds = ["student", "class"] as const;

export interface Course {
  dir: string;
  config: Config;
  /** Whose work a workflow's repository holds. */
  repository: (typeof repositoryKinds)[number];
}

/** What `init --for` writes. */
export const targets = {
  students: kit,
  github: (course: Course) => workflow("github", ".github/workflows/bigfish.yml", course),
  gitlab: (course: Course) => workflow("gitlab", ".gitlab-ci.yml", course),
  gradescope: autograder,
};

export type Target = keyof typeof targets;

async function kit({ config }: Course): Promise<Output[]> {
  const launchers = treeOf({
    bigfish: template("kit/launcher.sh", config),
    "bigfish.cmd": template("kit/launcher.cmd", config).replaceAll("\n", "\r\n"),
  });
  const own = treeOf({
    "README.md": studentsPage(config),
    "tool/start.js": template("kit/start.js", config),
  });
  const folder = under("bigfish-kit", together(own, launchers, under("tool", await publicBundle(config))));
  // Extract All puts everything in one more folder, named after the zip. The outer launchers are then the ones found.
  const content = zipTree(together(folder, launchers));
  return [{ path: "bigfish-kit.zip", content, purpose: "the kit to hand out; it holds no seed" }];
}

async function autograder({ config }: Course): Promise<Output[]> {
  const scripts = treeOf({
    "setup.sh": template("gradescope/setup.sh", config),
    run_autograder: template("gradescope/run_autograder", config),
  });
  const content = zipTree(together(scripts, under("bigfish", await privateBundle(config))));
  return [{ path: "autograder.zip", content, purpose: "to upload to Gradescope; keep it from students" }];
}

async function workflow(platform: string, path: string, course: Course): Promise<Output[]> {
  const { config, repository } = course;
  const forClass = repository === "class";
  const gitFiles = treeOf({
    ".gitignore": "# Commit all of this folder, even where dist/ is ignored.\n!*\n/out/\n",
    ".gitattributes": "* -text linguist-vendored\n",
  });
  return [
    {
      path,
      content: template(
        `${platform}/${repository}.yml`,
        config,
        forClass ? { CONFIG: configWord(course) } : {},
      ),
      purpose: forClass ? "grades submissions/ on every push" : "checks the program on every push",
    },
    {
      path: ".bigfish",
      content: together(gitFiles, forClass ? bundle() : await publicBundle(config)),
      purpose: `bigfish${forClass ? "" : " and the rules, with no seed"}; commit it too`,
    },
  ];
}

/** The config's place in the repository, as one word of a shell command. */
function configWord({ dir, config: { path } }: Course): string {
  if (path === undefined || !isInside(path, dir)) {
    throw new InputError(
      `A class's workflow reads the config from its repository. Copy ${path} into ${dir} first.`,
    );
  }
  const place = wayTo(path, dir);
  return /^[\w./-]+$/.test(place) ? place : `'${place.replaceAll("'", "'\\''")}'`;
}
