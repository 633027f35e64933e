import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { SubmissionResult } from "../../grade/results.js";
import type { Files } from "../../intake/testing/archives.js";
import { correct } from "../testing/sample-results.js";
import { exportSummary } from "./export-summary.js";
import { feedbackZip } from "./feedback-zip.js";
import { gradebooks } from "./gradebooks.js";
import { exported, type Request, scored } from "./testing/exported.js";
import { graded } from "./testing/graded.js";

async function marksOf(submissions: SubmissionResult[], request: Request): Promise<object> {
  const { marks } = await exported(submissions, { points: 100, ...request });
  return Object.fromEntries(marks.map(({ person, score }) => [person.id, Number(score)]));
}

const attempt = (owner: string): string => `${owner}_attempt_2025-09-04-21-26-00`;

function blackboard(title: string, ...usernames: string[]): Request {
  const rows = usernames.map((username) => `${username},\n`).join("");
  return { to: "blackboard", roster: `Username,${title} [Total Pts: 100 Score] |1\n${rows}` };
}

function canvas(...rows: string[]): Request {
  return { to: "canvas", roster: `Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\n${rows.join("\n")}` };
}

function moodle(...rows: string[]): Request {
  const header = "Identifier,Full name,Group,Grade,Last modified (grade),Feedback comments";
  return { to: "moodle", roster: [header, ...rows.map((row) => `Participant ${row}`)].join("\n") };
}

function gradescope(...submitters: string[]): Files {
  const records = submitters.map((one, at) => `submission_${at}:\n  :submitters:\n  - {${one}}\n`);
  const files = submitters.map((_, at) => [`submission_${at}/A.java`, String(at + 1)]);
  return { "submission_metadata.yml": records.join(""), ...Object.fromEntries(files) };
}

const annAndBo = canvas('"Lee, Ann",101', '"Kim, Bo",102');
const joPark = { [`${attempt("Lab_1_jo_park")}_A.java`]: "7" };
const kim = ":name: Jo Kim, :email: kim@mail.example";
const team = (name: string): Files => ({ [`${name}_31_assignsubmission_file/A.java`]: "7" });

test.each<[string, Files, Request, object]>([
  [
    "the roster's column ends an assignment's name",
    joPark,
    blackboard("Lab 1", "jo_park", "park"),
    { jo_park: 7 },
  ],
  ["even against the longer username", joPark, blackboard("Lab_1_jo", "jo_park", "park"), { park: 7 }],
  ["even for a student who left", joPark, blackboard("Lab 1", "park"), {}],
  ["the only username that fits", joPark, blackboard("Fish", "jo_park", "kim"), { jo_park: 7 }],
  ["two usernames that fit", joPark, blackboard("Fish", "jo_park", "park"), {}],
  [
    "a receipt settles them",
    { ...joPark, [`${attempt("Lab_1_jo_park")}.txt`]: "Name: A Park (park)\n" },
    blackboard("Fish", "jo_park", "park"),
    { park: 7 },
  ],
  [
    "so does a title with a space",
    { [`${attempt("Lab 1_jo_park")}_A.java`]: "7" },
    blackboard("Fish", "jo_park", "park"),
    { jo_park: 7 },
  ],
  [
    "clones whose logins begin alike",
    {
      "fish-jo-park/.git/HEAD": "",
      "fish-jo-park/A.java": "1",
      "fish-jo-kim/.git/HEAD": "",
      "fish-jo-kim/A.java": "2",
    },
    blackboard("Fish", "jo-park", "jo-kim", "park"),
    { "jo-park": 1, "jo-kim": 2 },
  ],
  ["a namesake at another domain", gradescope(kim), canvas('"Kim, Jo",1,,kim@uni.example'), {}],
  ["a mailbox that is another's login", gradescope(kim), canvas('"Kim, Bo",1,,kim'), {}],
  ["a mailbox and a name that agree", gradescope(kim), canvas('"Kim, Jo",1,,kim'), { 1: 1 }],
  [
    "mailboxes that are the class's logins",
    gradescope(":email: a@uni.example", ":email: b@uni.example", kim),
    canvas("A,1,,a", "B,2,,b", "C,3,,kim"),
    { 1: 1, 2: 2 },
  ],
  [
    "a classmate's student number",
    gradescope(`${kim}, :sid: 5`),
    canvas("A,1,5,a", "B,2,6,kim@mail.example"),
    {},
  ],
  ["a student number that is a Canvas id", gradescope(":sid: 101"), annAndBo, {}],
  ["a group whose name ends in a user's id", { "group_102_101_9001_A.java": "7" }, annAndBo, { 101: 7 }],
  ["the same, from a member who left", { "group_102_103_9001_A.java": "7" }, annAndBo, {}],
  ["a file whose name begins with a number", { "kimbo_102_101_9001_A.java": "7" }, annAndBo, { 102: 7 }],
  [
    "members who share an attachment",
    { "leeann_101_9001_A.java": "7", "kimbo_102_9001_A.java": "7" },
    annAndBo,
    { 101: 7, 102: 7 },
  ],
  [
    "a map with a former id",
    { "group_9_101_9001_A.java": "7" },
    { ...annAndBo, map: "9,101\n9,102" },
    { 101: 7, 102: 7 },
  ],
  [
    "a map with a former id that is now another's",
    { [`${attempt("Lab 1_jo_jo_a")}_A.java`]: "1", [`${attempt("Lab 1_jo_a")}_A.java`]: "2" },
    { ...annAndBo, map: "jo_a,101\na,102" },
    { 101: 1, 102: 2 },
  ],
  [
    "a team with an underscore",
    team("Team 2"),
    moodle("1,A,Team_2", "2,B,Team_2", "31,C,Red"),
    { 1: 7, 2: 7 },
  ],
  ...["A  B", "A B", "A amp; B"].map((folder): [string, Files, Request, object] => [
    `the team A & B, as "${folder}"`,
    team(folder),
    moodle("1,A,A & B", "31,C,Red"),
    { 1: 7 },
  ]),
  ["two teams with one folder name", team("Team 2"), moodle("1,A,Team_2", "2,B,Team 2"), {}],
  ["a team that is not in the worksheet", team("Team 2"), moodle("31,C,Red"), {}],
  ["blind marking", team("Participant"), moodle("31,C,"), { 31: 7 }],
  [
    "a name that changed, among people",
    { ...team("Ann Lee"), "Bo Kim_32_assignsubmission_file/A.java": "8" },
    moodle("31,Ann Park,", "32,Bo Kim,"),
    { 31: 7, 32: 8 },
  ],
  [
    "a name that is another's, reversed",
    { "Lee Kim/A.java": "7" },
    canvas('"Lee, Kim",1', '"Kim, Lee",2'),
    {},
  ],
  [
    "a row in each section",
    { "a/A.java": "7" },
    { to: "csv", roster: "Section ID,Login\n1,a\n2,a" },
    { a: 7 },
  ],
])("%s", async (_, files, request, marks) => {
  const { platform, submissions } = await graded(files);
  expect(await marksOf(submissions, { ...request, platform })).toEqual(marks);
});

test("with no roster, a name with two splits gets no mark", async () => {
  const { platform, submissions } = await graded({ "a_1_11_A.java": "1", "group_2_101_9001_A.java": "2" });
  expect(await marksOf(submissions, { to: "canvas", platform })).toEqual({ 1: 1 });
});

test("a group's feedback goes once, to the file that the roster chose", async () => {
  const { platform, submissions } = await graded({ "group_102_101_9001_A.java": "7" });
  const { marks } = await exported(submissions, { ...annAndBo, platform, map: "101,101\n101,102" });
  const { bytes } = await feedbackZip(gradebooks.canvas, marks, async () => correct);
  expect(Object.keys(unzipSync(bytes))).toEqual(["group_101_9001_feedback.txt"]);
});

describe("results that an earlier release stored", () => {
  const user = (id: string, name: string, attachmentId: string) =>
    scored(id, 7, { name, platformIds: { userId: id, attachmentId } });
  const username = (id: string, name = id) => scored(id, 7, { name, platformIds: { username: id } });
  const parks = blackboard("Lab 1", "jo_park", "park", "kim");

  test.each<[string, SubmissionResult[], Request, object]>([
    ["a group's number for a user", [user("102", "group", "101")], annAndBo, {}],
    ["a group's member", [user("102", "group", "9001")], annAndBo, { 102: 7 }],
    ["an attachment with a classmate's number", [user("102", "kimbo", "101")], annAndBo, { 102: 7 }],
    ["a username that may be cut short", [username("park")], parks, {}],
    ["one from a receipt", [username("park", "A Park")], parks, { park: 7 }],
    [
      "one that a classmate's shows to be whole",
      [username("park"), username("kim")],
      parks,
      { park: 7, kim: 7 },
    ],
  ])("%s", async (_, submissions, request, marks) => {
    expect(await marksOf(submissions, { ...request, platform: request.to })).toEqual(marks);
  });
});

describe("what the roster already holds", () => {
  test.each<[string, Request]>([
    ["EX", canvas("A,1,,a,One,EX")],
    ["ex", canvas("A,1,,a,One,", "A,1,,a,Two,ex")],
    ["Exempt", { to: "blackboard", roster: "Username,Lab |1\na,Exempt" }],
    ["8 (Exempted)", { to: "brightspace", roster: "Username,Lab Points Grade\n#a,8 (Exempted)" }],
    ["Entschuldigt", moodle("1,a,,Entschuldigt")],
    ["Excused", { to: "csv", roster: "id,score\na,Excused" }],
  ])("%s is kept", async (excuse, request) => {
    const { marks, leftOut } = await exported([scored("a", 70)], request);
    expect(marks).toEqual([]);
    expect(leftOut).toMatchObject([{ kind: "excused", detail: `keeps ${excuse}, and would have 70` }]);
  });

  test("each mark replaced is listed, old and new", async () => {
    const held = ["6.50", '"70,00"', "Needs Grading", "Needs Grading(8.00)", "Excellent"];
    const roster = `Username,Lab |1\n${held.map((mark, at) => `s${at},${mark}`).join("\n")}`;
    const submissions = held.map((_, at) => scored(`s${at}`, 70));
    expect(exportSummary(await exported(submissions, { to: "blackboard", roster })).split("\n", 5)).toEqual([
      "Replaces a mark in the roster:",
      "  s0: 6.50 becomes 70",
      "  s3: Needs Grading(8.00) becomes 70",
      "  s4: Excellent becomes 70",
      expect.stringContaining("--points"),
    ]);
  });

  test.each([
    ["- Good", '"&#45; Good"'],
    ["=1+1", '"&#61;1+1"'],
    ['"""Good"""', '"""Good"""'],
  ])("Moodle shows the comment %s unchanged", async (comment, cell) => {
    const { text } = await exported([scored("A", 70)], moodle(`1,A,,,-,${comment}`));
    expect(text.split("\n")[1]).toBe(`Participant 1,A,,70,-,${cell}`);
  });
});

describe("Canvas's Test Student", () => {
  const [ann, files] = ['"Lee, Ann",101,1,ann', { "leeann_101_9001_A.java": "7" }];
  const zeroing = (...rows: string[]): Request => ({ ...canvas(ann, ...rows), zeroMissing: true });

  test("is not missing, and gets no zero", async () => {
    const { platform, submissions } = await graded(files);
    const request = { ...zeroing(`"Student, Test",9,,${"5e".repeat(20)}`), platform };
    expect(await exported(submissions, request)).toMatchObject({ marks: [{ score: "7" }], leftOut: [] });
  });

  test("stands in nobody's way when the roster lacks it", async () => {
    const { platform, submissions } = await graded({ "studenttest_9_9002_A.java": "8" });
    expect(await marksOf(submissions, { ...zeroing(), platform })).toEqual({ 101: 0 });
  });

  test("is not a real student of that name", async () => {
    const { platform, submissions } = await graded({ ...files, "studenttest_8_9002_A.java": "8" });
    const request = { ...zeroing('"Student, Test",8,2,ts', '"Test, Student",9,3,st'), platform };
    expect(await marksOf(submissions, request)).toEqual({ 101: 7, 8: 8, 9: 0 });
  });
});
