import type { Entry } from "../tree/entry.js";
import type { Claim, Platform } from "./platform.js";

const pattern = /^(?<name>.*?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

/** `Student A_4321_assignsubmission_file`, as a folder, or followed by `_Main.java` in the flat form. */
export const moodle: Platform = {
  id: "moodle",
  claim(entries) {
    const claims = entries.flatMap(claimOf);
    // Teams and participants are numbered apart, so one number under two names is two submissions.
    const names = new Map(claims.map(({ student }) => [student.id, student.name]));
    const shared = new Set(
      claims.flatMap(({ student: { id, name } }) => (names.get(id) === name ? [] : [id])),
    );
    return claims.map((claim) => {
      const { id, name } = claim.student;
      return shared.has(id)
        ? { ...claim, student: { ...claim.student, id: `${name}_${id}`, formerIds: [id] } }
        : claim;
    });
  },
};

function claimOf(entry: Entry): Claim[] {
  const { name, id, file } = pattern.exec(entry.name)?.groups ?? {};
  if (name === undefined) return [];
  // The default team has no id.
  const student = { id: id || name, name, platformIds: { ...(id && { participantId: id }) } };
  return [{ student, entry, fileName: file || undefined }];
}
