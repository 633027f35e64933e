import { gunzipSync, strFromU8, unzipSync } from "fflate";
import { extract } from "tar-stream";
import { expect, test } from "vitest";
import { openClass } from "../../intake/open-class.js";
import { optionsWith } from "../../intake/testing/options.js";
import { scratch } from "../../testing/scratch.js";
import { saying } from "../testing/sample-results.js";
import { feedbackZip } from "./feedback-zip.js";
import { gradebooks } from "./gradebooks.js";
import { exported, scored } from "./testing/exported.js";

const report = saying("Größe <b> (a\\b) {c}\n".repeat(80));

/** What goes back to Canvas for a student who uploaded files of these names. */
async function feedbackFor(...names: string[]) {
  const files = Object.fromEntries(names.map((name, at) => [`ann_101_900${at + 1}_${name}`, "1"]));
  const { platform, submissions: handIns } = await openClass(scratch(files), optionsWith());
  const submissions = handIns.map(({ student }) => scored(student.id, 1, student));
  const { marks } = await exported(submissions, { to: "canvas", platform });
  const { bytes, warnings } = await feedbackZip(gradebooks.canvas, marks, async () => report);
  const [[name, file], ...more] = Object.entries(unzipSync(bytes)) as [[string, Uint8Array]];
  expect(more).toEqual([]);
  return { name, file, warnings };
}

const inZip = (path: string) => (file: Uint8Array) => strFromU8(unzipSync(file)[path]!);

async function inTar(file: Uint8Array): Promise<string> {
  const archive = extract();
  archive.end(file);
  for await (const entry of archive) for await (const chunk of entry) return strFromU8(chunk as Uint8Array);
  return "";
}

test.each<[string, string, (file: Uint8Array) => string | Promise<string>, string]>([
  ["A-1.java", "txt", strFromU8, "Größe <b>"],
  ["Makefile", "txt", strFromU8, "Größe <b>"],
  ["hw.v2.ZIP", "zip", inZip("feedback.txt"), "Größe <b>"],
  ["hw.jar", "zip", inZip("feedback.html"), "Größe &lt;b&gt;"],
  ["hw.tar", "tar", inTar, "Größe <b>"],
  ["hw-1.tar.gz", "tar.gz", (file) => inTar(gunzipSync(file)), "Größe <b>"],
  ["hw.docx", "docx", inZip("word/document.xml"), "Größe &lt;b&gt;"],
  ["hw.odt", "odt", inZip("content.xml"), "Größe &lt;b&gt;"],
  ["hw.rtf", "rtf", strFromU8, "Gr\\u246\\'3f\\u223\\'3fe <b> (a\\\\b) \\{c\\}"],
  ["hw.pdf", "pdf", (file) => strFromU8(file, true), "Größe <b> \\(a\\\\b\\)"],
])("Canvas will call the feedback %s, so it is a %s file", async (upload, extension, open, text) => {
  const { name, file, warnings } = await feedbackFor(upload);
  expect([name, warnings]).toEqual([`ann_101_9001_feedback.${extension}`, []]);
  expect(await open(file)).toContain(text);
});

test("a PDF of several pages has each object where its table says", async () => {
  const text = strFromU8((await feedbackFor("hw.pdf")).file, true);
  const table = text.slice(Number(/startxref\n(\d+)/.exec(text)![1]));
  const starts = [...table.matchAll(/(\d{10}) 00000 n/g)].map(
    ([, at]) => text.slice(Number(at)).split("\n", 1)[0],
  );
  expect(starts.length).toBeGreaterThan(5);
  expect(starts).toEqual(text.match(/^\d+ 0 obj$/gm));
});

test("a PDF marks what was typed with an arrow that its font has", async () => {
  expect(strFromU8((await feedbackFor("hw.pdf")).file, true)).toContain("<- typed");
});

test("of several files, the handiest takes the feedback", async () => {
  expect((await feedbackFor("a.png", "b.pdf", "c.java", "d.zip")).name).toBe("ann_101_9003_feedback.txt");
  expect((await feedbackFor("a.png", "b.pdf", "c.zip")).name).toBe("ann_101_9003_feedback.zip");
});

test("where no report can have the type of a student's file, the instructor is told", async () => {
  expect(await feedbackFor("screenshot.png")).toMatchObject({
    name: "ann_101_9001_feedback.txt",
    warnings: [expect.stringMatching(/^ann \(101\) will see their feedback as a \.png file/)],
  });
});
