import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../files/decode-text.js";
import { exported, type Request, scored } from "./testing/exported.js";
import { imports, rosters } from "./testing/rosters.js";

const pair = [scored("Student A", 100), scored("Student B", 85)];

describe.each(["canvas", "moodle", "blackboard", "brightspace"] as const)("a %s roster", (to) => {
  const { text } = decodeText(Buffer.from(rosters[to]));
  const rows: string[][] = parse(text, { delimiter: [",", "\t"] });
  const plain = stringify(rows);

  test.each<[string, string | Buffer]>([
    ["as downloaded", rosters[to]],
    [
      "with semicolons and decimal commas",
      `sep=;\n${stringify(rows, { delimiter: ";" }).replaceAll("10.00", "10,00")}`,
    ],
    ["as UTF-16 with tabs", Buffer.from(`\ufeff${stringify(rows, { delimiter: "\t" })}`, "utf16le")],
    ["with a title and empty rows", `Marks, term 1\n\n${plain.replaceAll("\n", "\r\n,,,\r\n")}`],
    ["with an empty last column", plain.replaceAll("\n", ",\n")],
    ["with spaces after commas", rows.map((row) => row.map((cell) => `"${cell}"`).join(", ")).join("\n")],
    ["with ids as decimals", plain.replace(",101,", ",101.0,")],
    ["pasted twice", plain + plain],
  ])("%s", async (_, roster) => {
    const { text, leftOut } = await exported(pair, { to, roster });
    expect(text.replaceAll('"10,00"', "10.00")).toBe(imports("10", "8.5")[to]);
    expect(leftOut).toEqual([{ kind: "missing", who: expect.stringContaining("C") }]);
  });
});

test.each([
  ["German", "ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)", "Teilnehmer/in"],
  ["French", "Identifiant;Nom complet;Note;Note maximale;Dernière modification (note)", "Participant"],
  ["a language that does not repeat the heading", "ID;氏名;評点;最大評点;最終更新日時 (評定)", "参加者"],
])("a Moodle worksheet in %s", async (_, header, participant) => {
  const roster = `${header}\n${participant}7;Student B;;20,00;-\n`;
  expect((await exported(pair, { to: "moodle", roster })).text).toBe(
    `${header.replaceAll(";", ",")}\n${participant}7,Student B,17,"20,00",-\n`,
  );
});

test("points that are assumed, or that differ from the roster's, get a warning", async () => {
  const assumed = await exported(pair, { to: "canvas", roster: rosters.canvas.replace("10.00", "") });
  const differing = await exported(pair, { to: "canvas", roster: rosters.canvas, points: 5 });
  expect([...assumed.warnings, ...differing.warnings]).toEqual([
    "Nothing says what the assignment is out of. If it is not 100, give --points.",
    "The roster has the assignment out of 10.00, and --points is 5.",
  ]);
});

const twoLabs = "Student,ID,Section,Lab 1 (1),Lab 10 (2)\nPoints Possible,,,5,50\nStudent B,102,,,\n";

test.each([
  ["lab 1", "Lab 1 (1)", "4.25"],
  ["2", "Lab 10 (2)", "42.5"],
])("--column %s", async (wanted, column, score) => {
  expect(await exported(pair, { to: "canvas", roster: twoLabs, column: wanted })).toMatchObject({
    column,
    marks: [{ score }],
  });
});

test.each<[string, Partial<Request>, string]>([
  ["several assignments", { roster: twoLabs }, 'Choose one with --column:\n  "Lab 1 (1)"\n  "Lab 10 (2)"'],
  ["an unknown assignment", { roster: twoLabs, column: "Lab 2" }, 'no assignment "Lab 2"'],
  ["another platform's roster", { roster: rosters.moodle }, "Expected Canvas's gradebook"],
  ["a workbook", { roster: "PK\x03\x04" }, "Save it as CSV"],
  ["a header alone", { roster: "Student,ID\n" }, "lists no students"],
  ["a comma with no quotes", { roster: "Student,ID\n\nA, Student,101\n" }, "Line 3 of"],
  ["an open quote", { roster: 'Student,ID\n"A,101\n' }, "cannot be read as CSV"],
  [
    "unclear points",
    { roster: rosters.canvas.replace("10.00", '"1,000"') },
    '"1,000", which is no clear number',
  ],
  ["no roster for folders", {}, "--to canvas needs --roster"],
  ["no roster for Moodle", { to: "moodle" }, "grading worksheet"],
  [
    "a scale",
    { to: "moodle", roster: rosters.moodle.replace("Maximum Grade", "Scale") },
    "graded on a scale",
  ],
  ["a map of strangers", { roster: rosters.canvas, map: "x,y\n" }, "No line of"],
])("%s is an error that names the cause", async (_, request, message) => {
  await expect(exported(pair, { to: "canvas", ...request })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});
