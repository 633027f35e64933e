import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addHandIn } from "./add.js";
import { exportClass } from "./export.js";
import { overridesIn, readSheet } from "./sheet.js";
import { handIns, smallClass, styleConfig } from "./testing/small-class.js";

const styled = (ids: string[], more: Record<string, string> = {}) =>
  smallClass({ ...handIns(ids), "bigfish.yaml": styleConfig, ...more });

test("an appeal under a whole score warns, and a deduction outlasts appeals", async () => {
  const small = await smallClass(handIns(["a"]));
  const whole = await small.decide({ student: "a", points: 50 });
  const appeal = await small.run("override marks a --rule growth --points 10 --reason Appeal");
  expect(appeal.stdout).toContain("No mark changed.");
  expect(appeal.stderr).toContain(`the later one changes nothing. Take it back with --undo ${whole}`);

  expect((await small.run(`override marks a --undo ${whole}`)).stdout).toContain("a: 50/100 → 10/100");
  await small.decide({ student: "a", deduct: 3, reason: "No name in the file" });
  await small.decide({ student: "a", rule: "swim", points: 10 });
  expect(small.scores()).toEqual({ a: 17 });
  expect(small.read("marks/students/a.txt")).toContain("lowered by 3 points. Reason: No name in the file");
});

test("undoing a decision brings back the one that it replaced, and no earlier one", async () => {
  const small = await smallClass(handIns(["a"]));
  const ids = [];
  for (const points of [1, 2, 3, 4]) ids.push(await small.decide({ student: "a", points }));
  await small.decide({ student: "a", undo: ids[2] });
  expect(small.result("a")).toMatchObject({ score: 4, needsReview: false });
  await small.decide({ student: "a", undo: ids[3] });
  expect(small.result("a")).toMatchObject({ score: 2, needsReview: false });
});

describe("two markers", () => {
  test.each([
    ["in files of their own", { file: "two.yaml" }, undefined],
    ["in one file, where the second had not seen the first", {}, []],
  ])("who disagree %s clash, until one decides again", async (_, where, seen) => {
    const small = await smallClass(handIns(["a", "b"]));
    for (const student of ["a", "b"]) await small.decide({ student, points: 10 });
    await small.decide({ student: "a", points: 20, seen }, { by: "two", ...where });
    await small.decide({ student: "b", points: 10, seen }, { by: "two", ...where });
    await small.decide({ student: "a", reviewed: true });
    expect(small.result("b").needsReview).toBe(false);
    expect(small.result("a").reviewReasons).toEqual(["The markers' decisions do not agree on the score."]);
    expect(small.result("a").changes.filter(({ clash }) => clash)).toMatchObject([
      { by: "one" },
      { by: "two" },
    ]);
    expect((await exportClass(small.open(), { to: "csv" })).marks).toHaveLength(1);

    await small.decide({ student: "a", points: 15, seen: "all" });
    expect(small.result("a")).toMatchObject({ score: 15, needsReview: false });
    expect(small.read("marks/students/a.html")).not.toMatch(/\btwo\b/);
  });

  test("who change one rubric item in their own files hold back all who have it", async () => {
    const small = await styled(["a"]);
    const item = { item: "tidy", rule: "style", points: 8, comment: "Tidy." };
    await small.setItem(item);
    await small.decide({ student: "a", items: ["tidy"], reviewed: true });
    await small.setItem({ ...item, points: 6 }, "two.yaml");
    expect(small.result("a").reviewReasons).toEqual([expect.stringContaining('the rubric item "tidy"')]);
  });
});

test("rubric items earn from 0 or take off from full, and changing one changes everyone who has it", async () => {
  const small = await styled(["a", "b", "c", "d"]);
  const set = (item: string, points: number, more = {}) =>
    small.setItem({ item, rule: "style", points, comment: `It is ${item}.`, ...more });
  await set("tidy", 7);
  await set("named", 6);
  await set("long", -4);
  await small.decide({ student: "a", items: ["tidy", "named"] });
  await small.decide({ student: "b", items: ["tidy", "long"] });
  expect((await small.run("override marks c --item long")).stdout).toContain("→ 6/110");
  expect(small.scores()).toEqual({ a: 10, b: 3, c: 6, d: 0 });

  expect((await small.run("rubric marks long --points -1")).stdout).toContain(
    "long (style, -1; 2 students): It is long.",
  );
  expect(small.scores()).toEqual({ a: 10, b: 6, c: 9, d: 0 });
  expect(small.read("marks/students/c.txt")).toMatch(/style +9\/10 +Tidy\. It is long\. \(-1\)/);
  expect(await small.run("rubric marks --points 3")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Name the item"),
  });
  await set("long", -1, { removed: true });
  expect(small.result("c").reviewReasons).toContain("style is not marked yet.");
});

test("a line comment reaches the student's text and page, as text", async () => {
  const small = await smallClass(handIns(["a", "b"]));
  await small.run("override marks a --comment <b>Empty</b> --line 2");
  expect(small.read("marks/students/a.txt")).toMatch(/fish.c, line 2: <b>Empty<\/b>\n.*\n +2 │ int main/);
  expect(small.read("marks/students/a.html")).toMatch(
    /id="file-0-line-2">int main.*\n<\/span><small[^>]*>&lt;b&gt;Empty/,
  );
});

test("one command decides for all who share a fault", async () => {
  const small = await smallClass(handIns(["a", "b"]));
  await small.run("override marks a --same-fault --rule builds --points 2 --reason Why");
  expect(small.scores()).toEqual({ a: 2, b: 2 });
});

describe("a sheet of decisions", () => {
  async function apply(small: Awaited<ReturnType<typeof smallClass>>, text: string): Promise<number> {
    small.write("sheet.csv", text);
    const sheet = await readSheet(join(small.cwd, "sheet.csv"));
    return (await small.open().decide(async (desk) => ({ decisions: await overridesIn(sheet, {}, desk) })))
      .decisions.length;
  }

  test("is read as a spreadsheet saves it, and can be read again as it grows", async () => {
    const small = await styled(["007", "b", "c"]);
    const text =
      '\ufeffLab 1;;\r\nStudent;Name;Rule;Points;Comment;Reason\r\n7;A;Style;7,5;"Good; tidy";Style\r\nc;C;style;;;\r\n';
    small.write("sheet.csv", text);
    const { stdout, stderr } = await small.run("override marks --from sheet.csv");
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("007: 0/110"),
      expect.stringContaining('"Name" of sheet.csv is not used'),
    ]);
    expect(await apply(small, `${text}b;B;style;4;;Style\r\n`)).toBe(1);
    expect(small.scores()).toEqual({ "007": 7.5, b: 4, c: 0 });
    expect(small.result("007").changes.map(({ description }) => description)).toEqual([
      "style was set to 7.5 points.",
      "Good; tidy",
    ]);
  });

  test("with any mistake changes nothing, and lists them all", async () => {
    const small = await styled(["a", "b", "01", "001"]);
    const rows = [
      "a,style,5,,Why",
      "x,style,5,,Why",
      "b,style,11,,Why",
      "b,stile,1,,Why",
      "b,style,A,,Why",
      "b,style,5,,",
      "a,style,6,,Why",
      "1,style,5,,Why",
      "b,style,7,5,,Why",
    ];
    const error = await apply(small, ["student,rule,points,comment,reason", ...rows].join("\n")).catch(
      (thrown) => thrown.message,
    );
    expect(error.replaceAll(/^.*sheet.csv, /gm, "").split("\n")).toEqual([
      'line 3: No submission has the id "x". results.json lists the ids.',
      "line 4: style has at most 10 points, not 11.",
      'line 5: No rule "stile" is in force. Did you mean "style"?',
      'line 6: "A" is no clear number of points. Write it like 5 or 2.5.',
      'line 7: "reason" is missing.',
      "line 8: Line 2 sets style of a otherwise.",
      'line 9: "1" could be 001 or 01. Write the id.',
      "line 10: It has more cells than there are headings. A cell that holds a comma needs quotes.",
      "Nothing was changed.",
    ]);
    expect(small.result("a").changes).toEqual([]);
  });
});

describe("an added hand-in", () => {
  const emailed = { "emailed/fish.c": "int emailed;\n", "essay/essay.pdf": "%PDF-" };
  const add = (small: Awaited<ReturnType<typeof smallClass>>, id: string, path = "emailed") =>
    addHandIn(small.open(), { id, path: join(small.cwd, path), reason: "By email" });

  test("is kept in the folder, outlasts a later grade, and goes when it is undone", async () => {
    const small = await smallClass({ ...handIns(["a"]), ...emailed });
    expect((await small.run("add marks z emailed/fish.c --name Zed --reason Email")).stdout).toContain(
      "Zed (z): absent → 0/100",
    );
    const [added] = small.result("z").changes;
    await small.decide({ student: "z", points: 80 });
    rmSync(join(small.cwd, "emailed"), { recursive: true });
    await small.grade();
    expect([small.scores(), small.warnings]).toEqual([{ a: 0, z: 80 }, []]);
    expect(small.read("marks/students/z.html")).toContain("int emailed;");
    await small.decide({ student: "z", undo: added!.id });
    expect(small.scores()).toEqual({ a: 0 });
  });

  test("replaces the download's; earlier decisions are held, and so is a newer download", async () => {
    const small = await smallClass({ ...handIns(["a"]), ...emailed });
    await small.decide({ student: "a", points: 80 });
    await add(small, "a");
    expect(small.result("a")).toMatchObject({ score: 0, changes: [{ applied: false }, { kind: "hand-in" }] });
    await small.decide({ student: "a", points: 90 });
    small.write("class/a/fish.c", "int resubmitted;");
    await small.grade();
    expect(small.result("a")).toMatchObject({
      score: 90,
      reviewReasons: [expect.stringContaining("download now holds another")],
    });
  });

  test("is refused, with nothing changed, if it holds no program or names a student another way", async () => {
    const small = await smallClass({ ...handIns(["a"]), ...emailed });
    await expect(add(small, "a", "essay")).rejects.toThrow(/was not added.*essay.pdf/);
    await expect(add(small, "A")).rejects.toThrow('with the id "a"');
    await expect(add(small, "z", ".")).rejects.toThrow("holds the output folder");
    const untimely = { id: "z", path: join(small.cwd, "emailed"), reason: "Why", submittedAt: "tomorrow" };
    await expect(addHandIn(small.open(), untimely)).rejects.toThrow("is not a time");
    expect(readdirSync(join(small.out, "added"))).toEqual([]);
    expect(small.result("a").changes).toEqual([]);
  });
});

test("export --changed sends only what differs from the last export to that platform", async () => {
  const small = await smallClass(handIns(["a", "b"]));
  for (const student of ["a", "b"]) await small.decide({ student, points: 50 });
  const send = async (options = {}) =>
    (await exportClass(small.open(), { to: "csv", changed: true, ...options })).marks.map(
      ({ person }) => person.id,
    );
  expect(await send({ isPreview: true })).toEqual(["a", "b"]);
  await expect(
    exportClass(small.open(), { to: "csv" }, () => Promise.reject(new Error("No room"))),
  ).rejects.toThrow("No room");
  expect(await send()).toEqual(["a", "b"]);
  await small.decide({ student: "b", points: 60 });
  expect(await send()).toEqual(["b"]);
  expect(await send({ column: "another" })).toEqual(["a", "b"]);
  expect(await small.run("export marks --to csv --changed")).toMatchObject({
    exitCode: 0,
    stderr: 'Exported 0 marks out of 100 under "score". Unchanged since the last export: 2.',
  });
});
