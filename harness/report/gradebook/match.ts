import type { Results, SubmissionResult } from "../../grade/results.js";
import { nameAndId } from "../content/wording.js";
import { type Directory, firstFound } from "./directory.js";
import type { Person } from "./gradebook.js";
import { type IdMap, nobody } from "./id-map.js";

/** Whose a submission is. Without a `doubt`, `people` is one student, a whole team, or nobody by choice. */
export interface Match {
  result: SubmissionResult;
  people: Person[];
  byName?: boolean;
  doubt?: string;
}

/** Never guesses: a mark on the wrong student is worse than one left out. `to` names the gradebook. */
export function matchAll(results: Results, directory: Directory, map: IdMap, to: string): Match[] {
  const matches = results.submissions.map((result): Match => {
    const mapped = map.get(result);
    if (mapped) return matchMapped(result, mapped, directory);
    return (
      (results.platform === to && matchOwn(result, directory)) ||
      matchForeign(result, directory, results.platform)
    );
  });
  return withoutRivals(matches);
}

export function labelOf({ id, name }: Person): string {
  return name && id && name !== id ? `${name} (${id})` : name || id;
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
function matchOwn(result: SubmissionResult, directory: Directory): Match | undefined {
  const { userId, participantId, username, anonymousId } = result.platformIds;
  if (anonymousId)
    return { result, people: [], doubt: "the download is anonymous; download it again with names shown" };
  // A Moodle team's number is no participant's, though one may equal it.
  const team =
    participantId !== undefined || result.id === result.name ? directory.byOtherId(result.name) : [];
  if (team.length > 0 && username === undefined) return { result, people: team };
  const id = userId ?? participantId ?? username;
  return id === undefined ? undefined : one(result, directory.byOwnId(id), id);
}

/** Another platform's internal numbers mean nothing here, but a folder may be named by any id. */
function matchForeign(result: SubmissionResult, directory: Directory, platform: string): Match {
  const { sid, email, username, login = "" } = result.platformIds;
  const isFolder = ["folders", "repositories"].includes(platform) || result.id === result.name;
  const byId = firstFound(
    isFolder ? directory.byAnyId(result.id) : [],
    sid ? directory.byOtherId(sid) : [],
    ...[username, email, email?.split("@")[0]].map((id) => (id ? directory.byAnyId(id) : [])),
    platform === "brightspace" ? byLeadingUsername(result.name, directory) : [],
  );
  if (byId.length > 0) return one(result, byId, "their id");
  // A login on another site is only a name here, however much it looks like a username.
  const namesakes = firstFound(directory.byName(result.name), directory.byAnyId(login));
  return { ...one(result, namesakes, "their name"), byName: true };
}

/** Some Brightspace sites write `studenta Student A`. */
function byLeadingUsername(name: string, directory: Directory): Person[] {
  const [first = "", ...rest] = name.split(" ");
  return directory.byAnyId(first).filter((person) => directory.byName(rest.join(" ")).includes(person));
}

function one(result: SubmissionResult, people: Person[], key: string): Match {
  if (people.length === 1) return { result, people };
  const doubt = people.length === 0 ? "is not in the roster" : `fits ${people.map(labelOf).join(" and ")}`;
  return { result, people, doubt: `${key} ${doubt}` };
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
