import type { SourceFile } from "../../files/source-file.js";
import type { Build, Language } from "../language.js";
import type { Mend, Slip } from "./slip.js";
import { textSlips } from "./text-slips.js";

/** A copy of a program, with `slips` mended, and what the compiler made of it. */
export interface Copy {
  slips: Slip[];
  sources: readonly SourceFile[];
  build: Build;
}

const mostSlips = 2;
const mostCompiles = 8;
/** Far more than any beginner writes. */
const mostCharacters = 500_000;

/**
 * Looks for the fewest slips whose mending makes a program build. If there are none, the copy that it gives does not
 * build either, and its slips are only those that are certain.
 */
export async function mendBuild(
  sources: readonly SourceFile[],
  build: Build,
  language: Language,
  compile: (sources: readonly SourceFile[]) => Promise<Build>,
): Promise<Copy> {
  const handedIn: Copy = { slips: [], sources, build };
  if (sources.reduce((sum, { text }) => sum + text.length, 0) > mostCharacters) return handedIn;
  const waiting = [handedIn];
  let compiles = 0;
  for (const copy of waiting) {
    const retyped = withoutTextSlips(copy);
    for (const next of retyped.slips.length > copy.slips.length
      ? [retyped]
      : mendedByErrors(copy, language)) {
      if (next.slips.length > mostSlips || compiles++ >= mostCompiles) break;
      const tried = { ...next, build: await compile(next.sources) };
      if (tried.build.kind === "built") return tried;
      // With no errors to show, the compiler may have met its limit, and would again.
      if (tried.build.diagnostics.length === 0) return withoutTextSlips(handedIn);
      waiting.push(tried);
    }
  }
  return withoutTextSlips(handedIn);
}

/** Each kind that is in a file which the compiler blames is one slip, however often it occurs in any file. */
function withoutTextSlips(copy: Copy): Copy {
  const blamed = copy.build.kind === "failed" ? copy.build.diagnostics.flatMap(({ file }) => file ?? []) : [];
  return textSlips.reduce((current, find) => {
    const mends = current.sources.flatMap((file) => find(file) ?? []);
    const named = mends.find(({ file }) => blamed.length === 0 || blamed.includes(file));
    return named === undefined ? current : withMends(current, named, mends);
  }, copy);
}

/** A copy for each way in which the language would mend the first errors. */
function mendedByErrors(copy: Copy, language: Language): Copy[] {
  if (copy.build.kind === "built") return [];
  const { diagnostics } = copy.build;
  // One slip can cause several errors, of which the first is not always the one that places it.
  const heeded = diagnostics.filter(({ line }, at) => at < 2 || line === diagnostics[0]?.line);
  const mends = heeded.flatMap((error) => {
    const file = copy.sources.find(({ path }) => path === error.file);
    if (file === undefined || error.line === undefined) return [];
    const above = file.text.split("\n", error.line - 1);
    const offset = above.reduce((sum, line) => sum + line.length + 1, (error.column ?? 1) - 1);
    return language.mendsFor?.(error, file, Math.min(offset, file.text.length)) ?? [];
  });
  return mends
    .filter(({ text }, at) => mends.findIndex((other) => other.text === text) === at)
    .map((mend) => withMends(copy, mend, [mend]));
}

function withMends(copy: Copy, slip: Slip, mends: readonly Mend[]): Copy {
  return {
    ...copy,
    slips: [...copy.slips, slip],
    sources: copy.sources.map(({ path, text }) => ({
      path,
      text: mends.find((mend) => mend.file === path)?.text ?? text,
    })),
  };
}
