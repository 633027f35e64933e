import type { Jdk } from "../find-jdk.js";
import type { Compiled } from "./compiler-process.js";
import { noveltyBehind } from "./newer-library.js";
import { newerSyntax, type Novelty } from "./newer-syntax.js";
import type { PlannedUnit } from "./plan-build.js";

/** Of all that keeps a program from compiling for `release`, what needs the newest Java. */
export function newestNovelty(
  units: readonly PlannedUnit[],
  compiled: Compiled,
  release: number,
): (Novelty & { unit: PlannedUnit }) | undefined {
  const found = units.flatMap((unit, at) => {
    if (!compiled.used[at]) return [];
    const missed = compiled.errors.flatMap((error) => (error.unit === at && noveltyBehind(error)) || []);
    return [...newerSyntax(unit, release), ...missed].map((novelty) => ({ ...novelty, unit }));
  });
  return found.filter(({ since }) => since > release).sort((one, other) => other.since - one.since)[0];
}

/** It follows "The program". */
export function needs({ what, since }: Novelty): string {
  return `uses ${what}, which needs Java ${since} or later`;
}

/** It follows what the program needs. `release` is the course's, if it has stated one. */
export function whatThereIs(jdk: Jdk, release: number | undefined): string {
  return release === undefined
    ? `It was compiled with ${jdk.version}, and the course's config states no Java release: try a newer JDK.`
    : `This course uses Java ${release}.`;
}
