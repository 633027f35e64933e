import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Limits, megabyte } from "../limits.js";
import { scratch } from "../testing/scratch.js";
import { openClass } from "./open-class.js";
import { type Files, tampered, zipOf } from "./testing/archives.js";
import { downloads } from "./testing/downloads.js";
import { optionsWith } from "./testing/options.js";

const name = "BigFishGame.java";
const forms = downloads("A", "B");

/** `work` has each student's sources run together, or else why they were refused. */
async function list(source: Files | Buffer, limits: Partial<Limits> = {}) {
  const path = Buffer.isBuffer(source)
    ? join(scratch({ "class.zip": source }), "class.zip")
    : scratch(source);
  const { platform, submissions, strays, close } = await openClass(path, optionsWith(limits));
  const work: Record<string, string> = {};
  const notes: string[] = [];
  for (const { student, read } of submissions) {
    const handIn = await read();
    work[student.id] =
      handIn.kind === "refused" ? handIn.reason : handIn.sources.map(({ text }) => text).join();
    notes.push(...handIn.notes);
  }
  await close();
  return { platform, strays, work, notes, students: submissions.map(({ student }) => student) };
}

describe.each([
  ["zipped", (files: Files) => zipOf(files)],
  ["unpacked", (files: Files) => files],
])("a download, %s", (_, packed) => {
  test.each<[keyof typeof forms, string, Record<string, string>, object]>([
    ["canvas", "canvas", { 101: "A", 102: "B" }, { name: "bstudent", late: true }],
    ["moodle", "moodle", { 4321: "A", 4322: "B" }, { name: "Student B" }],
    ["flatMoodle", "moodle", { 4321: "A", 4322: "B" }, { platformIds: { participantId: "4322" } }],
    ["blackboard", "blackboard", { student_a: "A", student_b: "B" }, { name: "Student B" }],
    ["brightspace", "brightspace", { "101-555": "A", "102-555": "B" }, { submittedAt: "2025-10-01T00:05" }],
    ["gradescope", "gradescope", { "001": "A", "002": "B" }, { platformIds: { email: "b@example.edu" } }],
    ["repositories", "repositories", { "fish-login-a": "A", "fish-login-b": "B" }, { name: "login-b" }],
  ])("%s", async (form, platform, work, second) => {
    const found = await list(packed({ ...forms[form], "notes.pdf": "", ".DS_Store": "" }));
    expect(found).toMatchObject({ platform, strays: ["notes.pdf"], students: [{}, second] });
    expect(found.work).toEqual(work);
  });

  test("a folder, a zip or a file per student, in a wrapping folder", async () => {
    const found = await list(
      packed({
        [`class/a/${name}`]: "A",
        "class/a.zip": zipOf({ [name]: "other A" }),
        "class/b.c.zip": zipOf({ [name]: "B" }),
        "class/c.java": "C",
        "class/d/hw.pdf": "",
        "class/grades.xlsx": "",
      }),
    );
    expect(found.work).toEqual({
      a: "A",
      "a.zip": "other A",
      "b.c": "B",
      c: "C",
      d: expect.stringContaining("hw.pdf"),
    });
    expect(found.strays).toEqual(["class/grades.xlsx"]);
  });
});

describe("nobody disappears", () => {
  test.each<[string, Files, string[]]>([
    ["two of one name", { "a_1_11_A.java": "", "a_2_12_A.java": "", "a_2_13_B.java": "" }, ["1", "2"]],
    [
      "text entries and anonymous ids",
      { "a_1_text.html": "", "LATE_anon_aB3x9_12_A.java": "" },
      ["1", "aB3x9"],
    ],
    [
      "names that only look like Canvas's",
      { "a_2025_1_hw.zip": "", "b_2025_1_hw.zip": "" },
      ["a_2025_1_hw", "b_2025_1_hw"],
    ],
    [
      "one name that looks like Canvas's",
      { "a_1_2_hw.zip": "", "b.zip": "", "c.zip": "" },
      ["a_1_2_hw", "b", "c"],
    ],
    ["a zip among clones", { "a/.git/HEAD": "", "b.zip": "" }, ["a", "b"]],
    ["a folder added by hand", { ...forms.canvas, [`emailed/${name}`]: "" }, ["101", "102", "emailed"]],
    ["Moodle's default team", { "Default team_assignsubmission_file/A.java": "" }, ["Default team"]],
    [
      "Blackboard with no receipts",
      { "Lab_a_b_attempt_2025-01-01-00-00-00_A.java": "", "Lab_c_attempt_2025-01-01-00-00-00_A.java": "" },
      ["a_b", "c"],
    ],
    ["a class of one", { [`a/src/${name}`]: "" }, ["a"]],
    ["a class of one with two versions", { [`a/v1/${name}`]: "", [`a/v2/${name}`]: "" }, ["a"]],
    [
      "students named like a project's folders",
      { [`bin/${name}`]: "", [`test/${name}`]: "" },
      ["bin", "test"],
    ],
    ["loose files", { "a.java": "int b;", "b.java": "int a;" }, ["a", "b"]],
  ])("%s", async (_, files, ids) => {
    expect((await list(files)).students.map(({ id }) => id)).toEqual(ids);
  });

  test("each member of a Gradescope group, even with no files", async () => {
    const metadata =
      "submission_1:\n  :submitters:\n  - :name: !binary |-\n      w4k=\n    :sid:\n    :email: e@x\n  - :name: B\n    :sid: 007\n";
    const { students, strays } = await list({ "submission_metadata.yml": metadata });
    expect([students.map(({ id, name }) => `${id} ${name}`), strays]).toEqual([["007 B", "e@x É"], []]);
  });

  test("bigfish's own folders are no students, but one who saved results is", async () => {
    const results = '{"schemaVersion": 1, "game": "ocean"}';
    const found = await list({
      [`a/${name}`]: "A",
      "a/results.json": results,
      "marks/results.json": results,
      "marks/students/b.java.txt": "",
      "bigfish-kit/tool/package.json": '{"name":"bigfish"}',
      "bigfish-kit/tool/dist/bigfish.js": "",
      "bigfish-kit/README.md": "",
      bigfish: "",
      "bigfish.cmd": "",
      "extracted-kit/bigfish.cmd": "",
      "extracted-kit/bigfish-kit/tool/package.json": '{"name":"bigfish"}',
      "extracted-kit/bigfish-kit/tool/dist/bigfish.js": "",
      "kit/package.json": '{"name":"bigfish"}',
      "kit/dist/bigfish.js": "",
      ".bigfish/bigfish.js": "",
      "bigfish.yaml": "",
      [name]: "a starter file",
    });
    expect([found.work, found.strays]).toEqual([{ a: "A" }, [name]]);
  });
});

test.each<[string[], Record<string, string[] | undefined>]>([
  [["group_102_101_9001_A.java", "b_103_9002_1_A.java"], { 101: ["102"], 103: undefined }],
  [["team_2_101_9001_A.java", "team_2_102_9001_A.java"], { 101: ["2"], 102: ["2"] }],
  [["a_101_9001_A.java", "b_102_9001_A.java"], { 101: ["a_101_9001_A"], 102: ["b_102_9001_A"] }],
  [["a_5001_88001_20251234_A.java", "a_5001_88002_20251234_B.java"], { 5001: undefined }],
  [["Lab 1_jo_park_attempt_2025-01-01-00-00-00_A.java"], { jo_park: ["park"] }],
  [["A_3_assignsubmission_file_A.java", "T_3_assignsubmission_file_A.java"], { A_3: ["3"], T_3: ["3"] }],
])("the ids of %j, and those that earlier releases gave", async (paths, ids) => {
  const { students } = await list(Object.fromEntries(paths.map((path) => [path, ""])));
  expect(Object.fromEntries(students.map(({ id, formerIds }) => [id, formerIds]))).toStrictEqual(ids);
});

test("Canvas's Test Student is marked, and no other", async () => {
  const { students } = await list({ "studenttest_1_11_A.java": "", "studenttesta_2_12_A.java": "" });
  expect(students.map(({ platformIds }) => platformIds.role)).toEqual(["test-student", undefined]);
});

test.each([
  [" 21:26:00.123456000 Z", "+00:00"],
  [" 21:26:00.123456000 -07:00", "-07:00"],
  ["T21:26:00+0530", "+05:30"],
  [" 21:26:00", undefined],
])("Gradescope's time of%s keeps its zone apart", async (time, offset) => {
  const metadata = `submission_1:\n  :submitters:\n  - :name: A\n  :created_at: 2025-09-04${time}\n`;
  const [student] = (await list({ "submission_metadata.yml": metadata })).students;
  expect([student?.submittedAt, student?.utcOffset]).toEqual(["2025-09-04T21:26:00", offset]);
});

test("the latest attempt with any source is graded, and a note says so", async () => {
  const found = await list({
    ...forms.brightspace,
    "101-555 - Student A - 5 sept. 2025 0800 - report - final.pdf": "",
  });
  expect(found.work["101-555"]).toBe("A");
  expect(found.notes).toEqual([
    "Graded the attempt made at 2025-09-04 21:26: of 3 attempts, it is the latest that holds any source.",
    "Graded the latest of 2 attempts, made at 2025-10-01 00:05.",
  ]);
});

test("a bad entry in a download refuses its student alone", async () => {
  const files = Object.fromEntries(["a", "bomb", "locked", "vast"].map((id) => [`${id}/${name}`, "A"]));
  const zip = zipOf(
    { ...files, "climbs/../../A.java": "", "../nobody.java": "" },
    { [`links/${name}`]: `../a/${name}` },
  );
  tampered(zip, `bomb/${name}`, "size", 6 * megabyte);
  tampered(zip, `vast/${name}`, "size", 3000 * megabyte);
  const found = await list(tampered(zip, `locked/${name}`, "flags", 1));
  expect(found.strays).toEqual(["../nobody.java"]);
  expect(found.work).toEqual({
    a: "A",
    bomb: expect.stringContaining("limits.sourceMegabytes"),
    climbs: expect.stringContaining("climbs out"),
    links: expect.stringContaining("leads out"),
    locked: expect.stringContaining("encrypted"),
    vast: expect.stringContaining("limits.downloadMegabytes"),
  });
});

test.each<[string, Files | Buffer, string, Partial<Limits>?]>([
  ["an empty folder", {}, "it is empty"],
  ["no work", { "list.pdf": "" }, "only files such as list.pdf"],
  ["one file", { "Fish.java": "" }, "looks like one submission"],
  ["one program", { [name]: "", "Fish.java": "", "old/Fish.java": "" }, "looks like one submission"],
  ["one C program", { "game.c": '#include "board.h"', "board.h": "" }, "looks like one submission"],
  ["one project", zipOf({ [`src/${name}`]: "", "bin/A.class": "" }), "looks like one submission"],
  ["a damaged zip", Buffer.from("PK"), "is damaged, or is not a zip"],
  ["too many students", forms.canvas, "(limits.submissions is 1)", { submissions: 1 }],
  [
    "too much",
    zipOf(downloads("A".repeat(6000), "B".repeat(6000)).canvas),
    "limits.downloadMegabytes",
    { downloadMegabytes: 0.01 },
  ],
])("%s is an error that names the cause", async (_, source, message, limits) => {
  await expect(list(source, limits)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});
