import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import type { Files } from "../../../intake/testing/archives.js";

export interface Pupil {
  first: string;
  last: string;
  username: string;
  /** Canvas's user id, Moodle's participant id, and the first of Brightspace's numbers. */
  number: number;
  /** A classmate's number, perhaps. */
  team: { name: string; id: number };
  fileNames: string[];
  handsIn: boolean;
  /** Has left the course, and so the roster. */
  hasLeft: boolean;
  inTwoSections: boolean;
  hasReceipt: boolean;
}

/** A download, and the mark that each student has earned by the id that the roster has for them. */
export interface Download {
  files: Files;
  earned: Record<string, number>;
}

const words = [
  "Jo",
  "Park",
  "Jo Park",
  "Kim",
  "Lee",
  "Zoë",
  "Zoe",
  "O'Neil",
  "Lee-Kim",
  "Ann_2",
  "李",
  "Team",
];
const parts = ["jo", "park", "kim", "1", "2", "a.b"];
const teamNames = [
  "group",
  "group_102",
  "group_2",
  "Team_2",
  "Team 3",
  "A & B",
  "A B",
  "101",
  "r_1_2_d",
  "Équipe 1",
];
const fileNames = ["Main.java", "2_Fish.java", "hw_1_2_a.java", "102_103_Sea.java", "20251234_Lab.java"];

const pupil = fc.record({
  first: fc.constantFrom(...words),
  last: fc.constantFrom(...words),
  username: fc
    .tuple(
      fc.constantFrom("", "jo_", "jo_"),
      fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 2 }),
    )
    .map(([start, rest]) => start + rest.join("_")),
  team: fc.nat(teamNames.length - 1).map((index) => ({ name: teamNames[index]!, id: 101 + index })),
  fileNames: fc.subarray(fileNames, { minLength: 1, maxLength: 2 }),
  handsIn: fc.constantFrom(true, true, true, false),
  hasLeft: fc.constantFrom(false, false, false, false, false, true),
  inTwoSections: fc.boolean(),
  hasReceipt: fc.constantFrom(false, false, true),
});

export const classes: fc.Arbitrary<Pupil[]> = fc
  .uniqueArray(pupil, { minLength: 2, maxLength: 7, selector: ({ username }) => username })
  .map((pupils) =>
    pupils.map((one, index) => ({
      ...one,
      number: 101 + index,
      handsIn: one.handsIn || index === 0,
      hasLeft: one.hasLeft && index !== 1,
    })),
  );

/** Each file holds its mark, which is its author's number, or their team's. */
export const downloadOf = {
  canvas: (pupils) => each(pupils, (one, file, at) => canvasName(`${one.last}${one.first}`, one, at, file)),
  canvasGroups: (pupils) =>
    each(
      pupils.filter((one) => one === pupils.find(({ team, handsIn }) => handsIn && team.id === one.team.id)),
      (one, file, at) => canvasName(one.team.name, one, at, file),
    ),
  canvasMembers: (pupils) =>
    each(
      pupils.map((one) => ({ ...one, fileNames: pupils[0]!.fileNames })),
      (one, file, at) => canvasName(`${one.last}${one.first}`, one, at, file, one.team.id),
    ),
  moodle: (pupils) => each(pupils, (one, file) => `${moodleName(fullName(one), one.number)}/${file}`),
  moodleTeams(pupils) {
    const teams = pupils
      .filter(({ handsIn, hasLeft }, at) => (handsIn && !hasLeft) || at === 1)
      .map(({ team }) => team);
    const members = pupils.filter(({ team }) => teams.some(({ id }) => id === team.id));
    return {
      files: Object.fromEntries(
        teams.map(({ name, id }) => [`${moodleName(name, id)}_Main.java`, String(id)]),
      ),
      earned: Object.fromEntries(members.map(({ username, team }) => [username, team.id])),
    };
  },
  blackboard(pupils, title) {
    const stem = ({ username }: Pupil): string => `${title}_${username}_attempt_2025-09-04-21-26-00`;
    const { files, earned } = each(pupils, (one, file) => `${stem(one)}_${file}`);
    for (const one of pupils.filter(({ handsIn, hasReceipt }) => handsIn && hasReceipt))
      files[`${stem(one)}.txt`] = `Name: ${fullName(one)} (${one.username})\nAssignment: ${title}\n`;
    return { files, earned };
  },
  brightspace: (pupils) =>
    each(
      pupils,
      (one, file) => `${one.number}-555 - ${one.username} - ${fullName(one)} - Sep 4, 2025 926 PM - ${file}`,
    ),
  brightspaceNames: (pupils) =>
    each(pupils, (one, file) => `${one.number}-555 - ${fullName(one)} - Sep 4, 2025 926 PM/${file}`),
  gradescope(pupils) {
    const { files, earned } = each(pupils, (one, file) => `submission_${one.number}/${file}`);
    // Whoever left had a classmate's mailbox, at another domain.
    const records = pupils
      .filter(({ handsIn }) => handsIn)
      .map((one) => {
        const email = one.hasLeft ? `${pupils[1]!.username}@mail.example` : `${one.username}@uni.example`;
        return `submission_${one.number}:\n  :submitters:\n  - :name: "${fullName(one)}"\n    :email: ${email}\n`;
      });
    return { files: { ...files, "submission_metadata.yml": records.join("") }, earned };
  },
} satisfies Record<string, (pupils: Pupil[], title: string) => Download>;

/** Every roster has the username in a column, so that a test can tell whose a row is. */
export function rosterOf(to: keyof typeof tables, pupils: Pupil[], title: string, inTeams: boolean): string {
  const rows = pupils
    .filter(({ hasLeft }) => !hasLeft)
    .flatMap((one) =>
      (one.inTwoSections ? ["One", "Two"] : ["One"]).map((section) => tables[to](one, title, section)),
    );
  return stringify(
    rows.map((row) => Object.fromEntries(Object.entries(row).filter(([key]) => inTeams || key !== "Group"))),
    { header: true },
  );
}

const tables = {
  canvas: (one, title, Section) => ({
    Student: `${one.last}, ${one.first}`,
    ID: one.number,
    "SIS Login ID": `${one.username}@uni.example`,
    Section,
    [`${title} (789)`]: "",
  }),
  moodle: (one, _, Department) => ({
    Identifier: `Participant ${one.number}`,
    "Full name": fullName(one),
    "Email address": `${one.username}@uni.example`,
    Department,
    Group: one.team.name,
    Grade: "",
    "Last modified (grade)": "-",
  }),
  blackboard: (one, title, section) => ({
    "Last Name": one.last,
    "First Name": one.first,
    Username: one.username,
    "Child Course ID": section,
    [`${title} [Total Pts: 1000 Score] |123456`]: "Needs Grading",
  }),
  brightspace: (one, title, Sections) => ({
    Username: `#${one.username}`,
    "Last Name": one.last,
    "First Name": one.first,
    Sections,
    [`${title} Points Grade`]: "",
  }),
} satisfies Record<string, (one: Pupil, title: string, section: string) => object>;

function each(pupils: Pupil[], pathOf: (one: Pupil, file: string, at: number) => string): Download {
  const authors = pupils.filter(({ handsIn }) => handsIn);
  return {
    files: Object.fromEntries(
      authors.flatMap((one) => one.fileNames.map((file, at) => [pathOf(one, file, at), String(one.number)])),
    ),
    earned: Object.fromEntries(authors.map(({ username, number }) => [username, number])),
  };
}

function fullName({ first, last }: Pupil): string {
  return `${first} ${last}`;
}

function canvasName(name: string, { number }: Pupil, at: number, file: string, upload = number): string {
  const owner = name.toLowerCase().replace(/[^\p{L}\p{N}_]/gu, "");
  return `${owner}_${number % 3 === 0 ? "LATE_" : ""}${number}_${9000 + upload * 2 + at}_${file}`;
}

function moodleName(name: string, id: number): string {
  return `${name.replaceAll("_", " ").replace(/[&']/g, "")}_${id}_assignsubmission_file`;
}
