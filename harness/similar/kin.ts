import type { Entrant } from "./entrants.js";

/** What a platform knows a person by in every term. Moodle's numbers are new for each assignment. */
const lastingIds = ["userId", "username", "email", "sid", "login"];

/** Marks that only one team's members have in common, or only one student's hand-ins. Two who share one are no pair. */
export function kinMarks(entrant: Entrant, teams: readonly string[][], sameIds: boolean): string[] {
  const { id, term, platform, student } = entrant;
  const { submission, splits = "" } = student.platformIds;
  const attachments = splits.split(/[ /]/).flatMap((split) => {
    const [user, attachment] = split.split("_").slice(-2);
    return user === student.id ? [attachment] : [];
  });
  const marks = [
    // Gradescope gives a group one submission, and Canvas one attachment.
    ...[submission, student.platformIds.attachmentId, ...attachments]
      .filter(Boolean)
      .map((shared) => ["hand-in", term, shared]),
    ...teams.flatMap((team, at) => (team.includes(id) ? [["team", at]] : [])),
    ...lastingIds.flatMap((key) => {
      const value = student.platformIds[key]?.toLowerCase();
      return value ? [[key, value, key === "userId" || key === "sid" ? student.name : ""]] : [];
    }),
    // Brightspace's id is the user's number and then the assignment's.
    ...(["canvas", "brightspace"].includes(platform)
      ? [[platform, student.id.split("-")[0], student.name]]
      : []),
    ...(sameIds ? [["id", student.id]] : []),
  ];
  return marks.map((mark) => JSON.stringify(mark));
}

/** A folder's name, or a person's, may be another's in another term. So the pair is listed, with this. */
export function doubtAbout({ student: one, term }: Entrant, other: Entrant): string | undefined {
  if (term === other.term) return undefined;
  if (one.id === other.student.id && one.name === other.student.name)
    return "The id is the same, so this may be one student's own earlier work.";
  if (one.name === other.student.name)
    return "The name is the same, so this may be one student's own earlier work.";
  return undefined;
}
