import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import type { SubmissionResult } from "../../grade/results.js";
import { exportSummary } from "./export-summary.js";
import { exported, type Request, scored } from "./testing/exported.js";
import { rosters } from "./testing/rosters.js";

const canvas: Request = { to: "canvas", roster: rosters.canvas };

/** Each mark by the roster's id, and why each of the others is left out. */
async function outcome(submissions: SubmissionResult[], request: Request): Promise<[object, string[]]> {
  const { marks, leftOut } = await exported(submissions, request);
  return [
    Object.fromEntries(marks.map(({ person, score }) => [person.id, score])),
    leftOut.map(({ kind }) => kind),
  ];
}

describe("never a silent zero", () => {
  const held = [
    scored("student_a", 40, { needsReview: true, reviewReasons: ["It opens files."] }),
    scored("student_b", 0, { status: "not-graded", score: null, problem: "No JDK was found." }),
  ];

  test("whoever is left out is listed, with the reason", async () => {
    expect(exportSummary(await exported([...held, scored("\x1b[31m", 90)], canvas)).split("\n")).toEqual([
      expect.stringContaining("--map"),
      "  <ESC>[31m: their name is not in the roster",
      expect.stringContaining("not graded"),
      "  student_b: No JDK was found.",
      expect.stringContaining("--include-review"),
      "  student_a: 40/100 so far. It opens files.",
      expect.stringContaining("--zero-missing"),
      "  C, Student (103)",
      'Exported 0 marks out of 10 under "Lab 1 (789)", and left out 4.',
    ]);
  });

  test("flags let in those in review and the missing, but never the not graded", async () => {
    const request = { ...canvas, includeReview: true, zeroMissing: true, points: 5 };
    expect(await outcome(held, request)).toEqual([{ 101: "2", 103: "0" }, ["not-graded"]]);
  });

  test("a zero never replaces a mark", async () => {
    const roster = rosters.canvas.replace("student_c,One,", "student_c,One,EX");
    expect((await exported(held, { ...canvas, roster, zeroMissing: true })).marks).toEqual([]);
  });

  test("nobody gets a zero while an unmatched submission could be theirs", async () => {
    const [submissions, request] = [[scored("x", 90)], { ...canvas, zeroMissing: true }];
    await expect(exported(submissions, request)).rejects.toThrow("1 submission unmatched: x");
    expect(await outcome(submissions, { ...request, map: "x,-" })).toEqual([
      { 101: "0", 102: "0", 103: "0" },
      ["skipped"],
    ]);
  });
});

describe("matching", () => {
  const twins = "Student,ID,Section\nStudent A,1,\nStudent A,2,\n";
  const named = (id: string, score: number, platformIds = {}): SubmissionResult =>
    scored(id, score, { name: "Student A", platformIds });

  test("two students of one name stay two by their ids, and are never guessed at without", async () => {
    const both = [named("1", 10, { userId: "1" }), named("2", 20, { userId: "2" })];
    expect(await outcome(both, { to: "canvas", roster: twins, platform: "canvas" })).toEqual([
      { 1: "10", 2: "20" },
      [],
    ]);
    expect(
      (await outcome([named("1-5", 10)], { to: "canvas", roster: twins, platform: "brightspace" }))[0],
    ).toEqual({});
  });

  test("two submissions that fit one student are both left out", async () => {
    expect((await outcome([scored("student_a", 10), scored("001", 20)], canvas))[0]).toEqual({});
  });

  test("a namesake does not get the mark of a student who left", async () => {
    expect((await outcome([named("9", 10, { userId: "9" })], { ...canvas, platform: "canvas" }))[0]).toEqual(
      {},
    );
  });

  test("one platform's number is not taken for another's", async () => {
    const result = await exported([named("102", 50, { participantId: "102" })], {
      ...canvas,
      platform: "moodle",
    });
    expect(result.matchedByName).toEqual(["Student A (102) is A, Student (101)"]);
  });

  test("a Moodle team's mark goes to its members, not to the participant with its number", async () => {
    const roster = `Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)
Participant 1,Student A,Red,,10,-\nParticipant 2,Student B,Red,,10,-\nParticipant 3,Student C,Blue,,10,-\n`;
    const team = scored("3", 70, { name: "Red", platformIds: { participantId: "3" } });
    expect(await outcome([team], { to: "moodle", roster, platform: "moodle" })).toEqual([
      { 1: "7", 2: "7" },
      ["missing"],
    ]);
  });

  test.each([
    ["two columns", "login-a,student_a\nlogin-a,103\nfish-login-b,2\n"],
    [
      "a classroom's roster",
      "identifier;github_username;github_id\nstudent_a;Login-A;102\nstudent_c;login-a;7\nstudent_b;login-b;8\n",
    ],
  ])("a map with %s joins logins and teams to the roster", async (_, map) => {
    const repositories = [scored("fish-login-a", 90), scored("fish-login-b", 60)];
    expect(await outcome(repositories, { ...canvas, map, platform: "repositories" })).toEqual([
      { 101: "9", 102: "6", 103: "9" },
      [],
    ]);
  });
});

describe("no cell can run as a formula", () => {
  const formulas = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "a;=1"].map((id) => scored(id, 50));
  const cellsOf = async (to: Request["to"]): Promise<string[]> => {
    const rows: string[][] = parse((await exported(formulas, { to })).text, { delimiter: [",", ";"] });
    return rows.slice(1).map(([first = ""]) => first);
  };

  test("in plain CSV", async () => {
    expect(await cellsOf("csv")).toEqual(["'=1+1", "'+A1", "'-A1", "'@SUM(A1)", "'\t=1", "a;=1"]);
  });

  test("in Brightspace's file, where the ids still match", async () => {
    expect(await cellsOf("brightspace")).toEqual(formulas.map(({ id }) => `#${id}`));
  });

  test("in Blackboard's, where a username that could not match is left out", async () => {
    expect(await cellsOf("blackboard")).toEqual(["a;=1"]);
    expect(exportSummary(await exported(formulas, { to: "blackboard" }))).toContain("enter 50 by hand");
  });
});

test("plain CSV adds the score and the rules' points to any list", async () => {
  const roster = "Tutor group 1\nEmail,Name\na@example.edu,Student A\n";
  expect((await exported([scored("a", 100, { late: true })], { to: "csv", roster, points: 20 })).text).toBe(
    "Email,Name,score,maxScore,late,submittedAt,builds,finishes,eat-order,growth,swim\n" +
      "a@example.edu,Student A,20,20,yes,,20,20,20,20,20\n",
  );
});
