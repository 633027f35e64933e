import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classes, downloadOf, type Pupil, rosterOf } from "./testing/awkward-classes.js";
import { exported } from "./testing/exported.js";
import { graded } from "./testing/graded.js";

type Form = keyof typeof downloadOf;
type Gradebook = Parameters<typeof rosterOf>[0];

const titles = fc.constantFrom("Lab 1", "Lab_1", "lab_jo", "Lab 1_2");
const runs = { seed: 1, numRuns: 40 };

/** The marks in the import file and the marks earned, both by username. */
async function roundTrip(form: Form, to: Gradebook, pupils: Pupil[], title: string, column = title) {
  const { files, earned } = downloadOf[form](pupils, title);
  const { platform, submissions } = await graded(files);
  const roster = rosterOf(to, pupils, column, form === "moodleTeams");
  const file = await exported(submissions, { to, roster, platform, points: 100 });
  const rows: Record<string, string>[] = parse(file.text, { columns: true });
  const given = rows.flatMap((row): [string, number][] => {
    const login = row.Username ?? row["SIS Login ID"] ?? row["Email address"];
    return login ? [[login.replace(/^#|@.*/g, ""), Number(row[file.column])]] : [];
  });
  const enrolled = pupils.filter(({ hasLeft, username }) => !hasLeft && username in earned);
  return { given, owed: enrolled.map(({ username }) => [username, earned[username]]) };
}

test.each<[Form, Gradebook]>([
  ["canvas", "canvas"],
  ["canvasGroups", "canvas"],
  ["canvasMembers", "canvas"],
  ["moodle", "moodle"],
  ["moodleTeams", "moodle"],
  ["blackboard", "blackboard"],
  ["blackboard", "canvas"],
  ["brightspace", "brightspace"],
  ["gradescope", "canvas"],
  ["gradescope", "moodle"],
])("from %s to %s, every mark comes back to its owner", async (form, to) => {
  const property = fc.asyncProperty(classes, titles, async (pupils, title) => {
    // Among groups, only an ordinary file shows which of the numbers in a name are attachments'.
    const plain = pupils.with(0, { ...pupils[0]!, team: { name: "red", id: 1 }, fileNames: ["Main.java"] });
    const { given, owed } = await roundTrip(form, to, form === "canvasGroups" ? plain : pupils, title);
    expect(given).toEqual(owed);
  });
  await fc.assert(property, runs);
});

test.each<[Form, Gradebook]>([
  ["blackboard", "blackboard"],
  ["brightspaceNames", "brightspace"],
  ["canvasGroups", "canvas"],
  ["canvas", "moodle"],
  ["moodle", "canvas"],
  ["gradescope", "blackboard"],
])("from %s to %s with little to go by, no mark goes to anyone else", async (form, to) => {
  const property = fc.asyncProperty(classes, titles, async (pupils, title) => {
    // A name cannot tell a student who left from a namesake who stayed.
    const enrolled = pupils.map((pupil) => ({ ...pupil, hasLeft: false }));
    const { given, owed } = await roundTrip(form, to, enrolled, title, "Fish");
    expect(owed).toEqual(expect.arrayContaining(given));
  });
  await fc.assert(property, runs);
});
