import { readFileSync } from "node:fs";
import { assetPath, oldestNode } from "../files/package-paths.js";
import type { Config } from "../grade/config/config.js";

/** The releases with long-term support that Ubuntu and Debian package. */
const packagedJdks = [21, 25];

/** A script that fails on a Python that is too old. */
const pythonTest = "import sys; sys.exit(sys.version_info < (3, 9))";

/**
 * A file of templates/, with each `__NAME__` filled in. Lines between `# if java` and `# end` are kept only
 * where the course accepts that language.
 */
export function template(name: string, config: Config, values: Record<string, string> = {}): string {
  const accepts = (id: string): boolean => config.languages.some((language) => language.id === id);
  const known: Record<string, string> = {
    NODE: oldestNode(),
    NODE_TEST: nodeTest(),
    PYTHON_TEST: pythonTest,
    JDK: String(jdkToInstall(config)),
    ...values,
  };
  return readFileSync(assetPath("course", "templates", name), "utf8")
    .replace(/^ *# if (\w+)\n([^]*?)^ *# end\n/gm, (_, id: string, lines: string) =>
      accepts(id) ? lines : "",
    )
    .replace(/__([A-Z_]+?)__/g, (whole, key: string) => known[key] ?? whole);
}

/** The JDK for a course's graders. It compiles for any older release too. */
export function jdkToInstall({ releases: { java = 0 } }: Config): number {
  return packagedJdks.find((feature) => feature >= java) ?? java;
}

/** A script that fails on a Node that is too old. Any Node can parse it, and any shell can quote it. */
function nodeTest(): string {
  const [major, minor = 0] = oldestNode().split(".");
  return `var v = process.versions.node.split('.'); process.exit((v[0] - ${major} || v[1] - ${minor}) < 0 ? 1 : 0)`;
}
