import type { Results, SubmissionResult } from "../../../grade/results.js";
import { type Directory, firstFound } from "../directory.js";
import { fold } from "../table/roster.js";

export interface Settled {
  /** The same submissions in the same order, each with the username or login that the roster chose. */
  settled: Results;
  doubts: Map<SubmissionResult, string>;
}

/** One place where the assignment's name could end, and what is then left of each submission's. */
interface Split {
  assignment?: string;
  usernameOf(result: SubmissionResult): string;
}

interface Question {
  key: "username" | "login";
  open: SubmissionResult[];
  splits: Split[];
  /** The other splits can raise a doubt, and cannot settle it. */
  onlyFirst?: boolean;
}

/**
 * In `Lab 1_jo_park` and `fish-jo-park`, nothing marks where the assignment's name ends. It ends in one place for the
 * whole class: where the roster's `title` does, or else where the roster then has the most of them.
 */
export function settleUsernames(results: Results, directory: Directory, title?: string): Settled {
  const { key, open, splits, onlyFirst } =
    results.platform === "repositories" ? aboutClones(results) : aboutBlackboard(results, directory);
  const counts = splits.map(
    ({ usernameOf }) => open.filter((result) => directory.byAnyId(usernameOf(result)).length > 0).length,
  );
  const best = splits.filter((_, index) => counts[index] === Math.max(...counts));
  const [chosen, ...rivals] = firstFound(
    splits.filter(({ assignment }) => assignment !== undefined && title && fold(assignment) === fold(title)),
    // A name that is written with spaces, such as `Lab 1`, does not go on after `_` with half a classmate's username.
    best.filter(({ assignment = "" }) => /^[^_]+ [^_]+$/.test(assignment)),
    best,
  );
  const isInDoubt = Math.max(...counts) > 0 && (rivals.length > 0 || (onlyFirst && chosen !== splits[0]));
  if (chosen === undefined || isInDoubt) {
    const doubtOf = (result: SubmissionResult): string =>
      `their ${key} could be ${splits.map(({ usernameOf }) => usernameOf(result)).join(" or ")}`;
    return { settled: results, doubts: new Map(open.map((result) => [result, doubtOf(result)])) };
  }
  const isOpen = new Set(open);
  const submissions = results.submissions.map((result) =>
    isOpen.has(result)
      ? { ...result, platformIds: { ...result.platformIds, [key]: chosen.usernameOf(result) } }
      : result,
  );
  return { settled: { ...results, submissions }, doubts: new Map() };
}

/** What the names all start with, up to each `-` in turn. */
export function sharedPrefixes(names: string[]): string[] {
  const first = names[0] ?? "";
  const prefixes = [...first.matchAll(/-/g)].map(({ index }) => first.slice(0, index + 1));
  return prefixes.filter((prefix) => names.every((name) => name.startsWith(prefix)));
}

/** A clone is named by its login where the folder above it told the assignment. */
function aboutClones({ submissions }: Results): Question {
  const open = submissions.filter(({ id, name, platformIds: { login = id } }) => id === name && login !== id);
  const splits = ["", ...sharedPrefixes(open.map(({ id }) => id))].map((prefix): Split => ({
    usernameOf: ({ id }) => id.slice(prefix.length),
  }));
  return { key: "login", open, splits };
}

function aboutBlackboard(results: Results, directory: Directory): Question {
  const open = results.submissions.filter(({ platformIds }) => platformIds.usernames !== undefined);
  if (open[0] === undefined) return aboutStored(results, directory);
  const usernamesOf = ({ platformIds }: SubmissionResult): string[] =>
    platformIds.usernames?.split("/") ?? [];
  const whole = `${open[0].platformIds.assignment}_${usernamesOf(open[0])[0]}`;
  const splits = usernamesOf(open[0]).map((username, index): Split => ({
    assignment: whole.slice(0, -username.length - 1),
    usernameOf: (result) => usernamesOf(result)[index] ?? "",
  }));
  return { key: "username", open, splits };
}

/** With no receipt, earlier releases cut off all that the class shared, which may be how its usernames begin. */
function aboutStored({ platform, submissions }: Results, directory: Directory): Question {
  const stored = submissions.filter(
    ({ platformIds }) => platform === "blackboard" && platformIds.username && !("assignment" in platformIds),
  );
  const open = stored.filter(({ id, name }) => id === name);
  const ids = new Set(open.map(({ id }) => id));
  const prefixes = directory.people
    .flatMap(({ id, otherIds }) => [id, ...otherIds])
    .flatMap((id) => [...id.matchAll(/_/g)].map(({ index }) => [id.slice(0, index + 1), id.slice(index + 1)]))
    .flatMap(([prefix = "", rest = ""]) =>
      ids.has(rest.replace(/@.*/, "")) || ids.has(rest) ? [prefix] : [],
    )
    .filter((prefix) => stored.every(({ id }) => ids.has(id) || id.startsWith(prefix)));
  const splits = ["", ...new Set(prefixes)].map((prefix): Split => ({ usernameOf: ({ id }) => prefix + id }));
  return { key: "username", open, splits, onlyFirst: true };
}
