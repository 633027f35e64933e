import type { Results, SubmissionResult } from "../../grade/results.js";
import { nameAndId } from "../content/wording.js";
import { type Directory, firstFound } from "./directory.js";
import type { Person } from "./gradebook.js";
import { type IdMap, nobody } from "./id-map.js";
import { type Match, type Matcher, one } from "./match.js";
import { canvasOwners } from "./owners/canvas.js";
import { foreignOwners } from "./owners/foreign.js";
import { moodleOwners } from "./owners/moodle.js";
import { settleUsernames } from "./owners/usernames.js";

/**
 * Never guesses: a mark on the wrong student is worse than one left out. `to` names the gradebook, and `title`
 * is the roster's name for the assignment.
 */
export function matchAll(
  results: Results,
  directory: Directory,
  map: IdMap,
  to: string,
  title?: string,
): Match[] {
  const { settled, doubts } = settleUsernames(results, directory, title);
  const own = results.platform === to ? ownOwners(settled, directory) : undefined;
  const foreign = foreignOwners(settled, directory);
  const matches = results.submissions.map((result, index): Match => {
    const mapped = map.get(result);
    if (mapped) return matchMapped(result, mapped, directory);
    const doubt = doubts.get(result);
    if (doubt) return { result, people: [], doubt };
    const known = settled.submissions[index] ?? result;
    return { ...(own?.(known) ?? foreign(known)), result };
  });
  return withoutRivals(matches);
}

function matchMapped(result: SubmissionResult, ids: string[], directory: Directory): Match {
  const matches = ids
    .filter((id) => id !== nobody)
    .map((id) =>
      one(result, firstFound(directory.byAnyId(id), directory.byName(id)), `${id}, from the map,`),
    );
  return (
    matches.find(({ doubt }) => doubt) ?? {
      result,
      people: [...new Set(matches.flatMap(({ people }) => people))],
    }
  );
}

/** A platform's own id is final: a namesake in the roster is somebody else. */
function ownOwners(results: Results, directory: Directory): Matcher {
  if (results.platform === "canvas") return canvasOwners(directory);
  if (results.platform === "moodle") return moodleOwners(results, directory);
  return (result) => {
    const { username } = result.platformIds;
    return username === undefined ? undefined : one(result, directory.byOwnId(username), username);
  };
}

function withoutRivals(matches: Match[]): Match[] {
  const claims = new Map<Person, Match[]>();
  for (const match of matches.filter(({ doubt }) => !doubt)) {
    for (const person of match.people) claims.set(person, [...(claims.get(person) ?? []), match]);
  }
  return matches.map((match) => {
    const rival = match.people.flatMap((person) => claims.get(person) ?? []).find((other) => other !== match);
    return rival && !match.doubt
      ? { ...match, doubt: `${nameAndId(rival.result)} fits the same student` }
      : match;
  });
}
