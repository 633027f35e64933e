import type { Config } from "../grade/config/config.js";
import type { Language } from "../run/language.js";

/** The releases with long-term support that Ubuntu and Debian package. */
const packagedJdks = [21, 25];

/**
 * The languages that a course sets up and asks for. The handout's is always accepted, but a course that names Python
 * and says nothing of Java has no use for a JDK.
 */
export function courseLanguages({ languages, namedLanguages, releases }: Config): Language[] {
  const named = [...namedLanguages.map(({ id }) => id), ...Object.keys(releases)];
  return languages.filter(({ id }) => id !== "java" || named.includes(id) || !named.includes("python"));
}

/** The JDK for a course's graders. It compiles for any older release too. */
export function jdkToInstall({ releases: { java = 0 } }: Config): number {
  return packagedJdks.find((feature) => feature >= java) ?? java;
}
