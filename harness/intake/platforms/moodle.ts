import type { Entry } from "../tree/entry.js";
import type { Attribution, Platform } from "./platform.js";

const pattern = /^(?<name>.*?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

/** `Student A_4321_assignsubmission_file`, as a folder, or followed by `_Main.java` in the flat form. */
export const moodle: Platform = {
  id: "moodle",
  attribute(entries) {
    const attributions = entries.flatMap(attributionsOf);
    // Teams and participants are numbered apart, so one number under two names is two submissions.
    const names = new Map(attributions.map(({ student }) => [student.id, student.name]));
    const shared = new Set(
      attributions.flatMap(({ student: { id, name } }) => (names.get(id) === name ? [] : [id])),
    );
    return attributions.map((attribution) => {
      const { id, name } = attribution.student;
      return shared.has(id)
        ? { ...attribution, student: { ...attribution.student, id: `${name}_${id}`, formerIds: [id] } }
        : attribution;
    });
  },
};

function attributionsOf(entry: Entry): Attribution[] {
  const { name, id, file } = pattern.exec(entry.name)?.groups ?? {};
  if (name === undefined) return [];
  // The default team has no id.
  const student = { id: id || name, name, platformIds: { ...(id && { participantId: id }) } };
  return [{ student, entry, fileName: file || undefined }];
}
