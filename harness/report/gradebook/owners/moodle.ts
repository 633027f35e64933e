import type { Results, SubmissionResult } from "../../../grade/results.js";
import { type Directory, firstFound, wordsOf } from "../directory.js";
import type { Person } from "../gradebook.js";
import { labelOf, type Matcher, one } from "../match.js";
import { fold } from "../table/roster.js";

/** A folder's number is a participant's or a team's, and one may equal the other. Its name tells which. */
export function moodleOwners({ submissions }: Results, directory: Directory): Matcher {
  const teamsNamed = teamFinder(directory.people);
  const numbered = ({ platformIds }: SubmissionResult): Person[] =>
    directory.byOwnId(platformIds.participantId ?? "");
  const isTeam = ({ name }: SubmissionResult): boolean => teamsNamed(name).length > 0;
  const isPerson = (result: SubmissionResult): boolean =>
    numbered(result).some((person) => isNamed(person, result.name));
  // A download is all teams or all people, so the rest speak for a name that fits both, or neither.
  const hasTeams = submissions.some((result) => isTeam(result) && !isPerson(result));
  const hasPeople = submissions.some((result) => isPerson(result) && !isTeam(result));

  return (result) => {
    const { participantId } = result.platformIds;
    const [people, teams] = [numbered(result), teamsNamed(result.name)];
    const [team = []] = teams;
    if (teams.length > 1) return { result, people: teams.flat(), doubt: "its name fits several teams" };
    if (teams.length === 1 && (!isPerson(result) || (hasTeams && !hasPeople)))
      return { result, people: team };
    if (participantId === undefined) return undefined;

    const isAlone = team.every((member) => people.includes(member));
    const areAllPeople = !hasTeams && (hasPeople || people.every(({ name }) => name === ""));
    if (people.length === 0 || (isPerson(result) && isAlone) || areAllPeople)
      return one(result, people, participantId);
    const doubt = `it could be a team's, or from ${people.map(labelOf).join(" or ")}`;
    return { result, people: [...people, ...team], doubt };
  };
}

/** A site may add a username or a group to the name. Blind marking has the word in `Participant 4321` for it. */
function isNamed({ id, name, otherIds }: Person, folder: string): boolean {
  if (otherIds.some((cell) => fold(cell) === fold(folder) + id)) return true;
  const words = wordsOf(folder);
  return name !== "" && (fold(name) === fold(folder) || wordsOf(name).every((word) => words.includes(word)));
}

/** Gives the members of each team whose folder would have this name. */
function teamFinder(people: Person[]): (folder: string) => Person[][] {
  const teams = new Map<string, Map<string, Set<Person>>>();
  for (const person of people) {
    for (const team of person.teams ?? []) {
      for (const key of folderKeys(team)) {
        const alike = teams.get(key) ?? new Map<string, Set<Person>>();
        teams.set(key, alike.set(team, (alike.get(team) ?? new Set<Person>()).add(person)));
      }
    }
  }
  return (folder) =>
    firstFound(...folderKeys(folder).map((key) => [...(teams.get(key)?.values() ?? [])])).map((members) => [
      ...members,
    ]);
}

/** A name as Moodle writes it in a folder's, where `&` may leave `amp;` behind; and that, loosely spelled. */
function folderKeys(name: string): string[] {
  const cleaned = name
    .normalize()
    .replaceAll("_", " ")
    .replace(/&?(amp|[lg]t);|[&<>"`|':\\/]/g, "")
    .trim();
  return [
    `exact ${cleaned}`,
    `loose ${cleaned.replace(/[*?]/g, "").replace(/\s+/g, " ").trim().toLowerCase()}`,
  ];
}
