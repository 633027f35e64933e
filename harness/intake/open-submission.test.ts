import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { type Limits, megabyte } from "../limits.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { openSubmission } from "./open-submission.js";
import type { HandIn } from "./submission.js";
import { type Files, tampered, tarGzOf, zipOf } from "./testing/archives.js";
import { optionsWith } from "./testing/options.js";

const name = "BigFishGame.java";
const program = "// Café “fish” €\npublic class BigFishGame {\n  int size;\n}\n";
const older = program.replace("size", "length");
const clean = { [name]: program };
const kit = {
  "kit/package.json": '{"name": "bigfish"}',
  "kit/dist/bigfish.js": "",
  "kit/dist/Host.java": "",
};

async function read(files: Files | string, limits: Partial<Limits> = {}): Promise<HandIn> {
  return (
    await openSubmission(typeof files === "string" ? files : scratch(files), optionsWith(limits))
  ).read();
}

function textsOf(handIn: HandIn): Record<string, string> | string {
  if (handIn.kind === "refused") return handIn.reason;
  return Object.fromEntries(handIn.sources.map(({ path, text }) => [path, text]));
}

function nested(depth: number): Files {
  return depth === 0 ? clean : { "hw.zip": zipOf(nested(depth - 1)) };
}

describe("a messy hand-in is read as the clean one, with a note", async () => {
  const utf16 = Buffer.from(`\ufeff${program.replaceAll("\n", "\r\n")}`, "utf16le");
  const ansi = Buffer.from(program.replace("“", "\x93").replace("”", "\x94").replace("€", "\x80"), "latin1");
  const renamed = [
    "-1.java",
    ".java.txt",
    ".JAVA",
    ".java.java",
    " (2).Java.TXT",
    ".java-1.txt",
    " - Copy.java",
  ];

  test.each<[string, Files, string]>([
    ...renamed.map((end): [string, Files, string] => [end, { [`BigFishGame${end}`]: program }, `as ${name}`]),
    ["a uuid", { "BigFishGame-0f8fad5b-d9cb-469f-a165-70867728950e.java": program }, `as ${name}`],
    ["a copy beside it", { ...clean, "BigFishGame (1).java": "broken" }, "has the exact name"],
    ["a numbered version beside it", { ...clean, "BigFishGame-1.java": older }, "has the exact name"],
    ["only copies", { "BigFishGame-9.java": older, "BigFishGame-10.java": program }, "the latest"],
    ["wrapping folders", { [`my work/hw 3/${name}`]: program, "report.pdf": "" }, "in my work/hw 3/"],
    ["zips three deep", nested(3), "Unpacked hw.zip, hw/hw.zip"],
    ["a tar.gz", { "hw.tar.gz": await tarGzOf({ [`./hw/${name}`]: program }) }, "Unpacked hw.tar.gz"],
    ["a tar.gz called a zip", { "hw.zip": await tarGzOf(clean) }, "Unpacked hw.zip"],
    ["a jar with sources", { "hw.jar": zipOf({ ...clean, "A.class": "" }) }, "Unpacked hw.jar"],
    ["backslashes", { "hw.zip": zipOf({ [`hw\\${name}`]: program }) }, "Unpacked"],
    ["an old zip beside it", { ...clean, "old.zip": zipOf({ [name]: older }) }, "as a copy"],
    ["a damaged zip beside it", { ...clean, "old.zip": "PK" }, "old.zip is damaged"],
    ["a copy in bin", { ...clean, [`bin/${name}`]: older }, "as a copy"],
    ["a Mac's litter", { ...clean, [`__MACOSX/${name}`]: "", [`._${name}`]: "\0" }, "__MACOSX"],
    ["tools' folders", { ...clean, ".git/a.c": "", "node_modules/a.js": "", "A.class": "" }, "A.class"],
    ["UTF-16", { [name]: utf16 }, "UTF-16"],
    ["big-endian UTF-16", { [name]: Buffer.from(utf16).swap16() }, "UTF-16"],
    ["Windows-1252", { [name]: ansi }, "Windows-1252"],
  ])("%s", async (_, files, note) => {
    const handIn = await read(files);
    expect(textsOf(handIn)).toEqual(clean);
    expect(handIn.notes.join("\n")).toContain(note);
  });

  test("passes over a kit, zipped or not, with no note", async () => {
    const handIn = await read({ ...clean, ...kit, "zipped.zip": zipOf(kit) });
    expect([textsOf(handIn), handIn.notes]).toEqual([clean, []]);
  });

  test("a BOM and CRLF need no note", async () => {
    const handIn = await read({ [name]: `\ufeff${program.replaceAll("\n", "\r\n")}` });
    expect([textsOf(handIn), handIn.notes]).toEqual([clean, []]);
  });
});

describe("names that must stay", () => {
  test.each<[string, Files]>([
    [
      "an included header",
      { "main.c": '#include "board-2.h"\n#include "AI.H"', "board-2.h": "", "AI.H": "" },
    ],
    ["a Makefile's objects", { Makefile: "game: game.o game-1.o", "game.c": "int a;", "game-1.c": "int a;" }],
    ["an import", { "BigFishGame.ts": 'import "./fish-2.js";', "fish-2.ts": "" }],
    ["numbered parts", { "part-1.c": "int one;", "part-2.c": "int two;" }],
    ["two programs, for the compiler to weigh", { [`a/${name}`]: program, [`b/${name}`]: older }],
    ["a project's src", { [`src/hw3/${name}`]: program }],
  ])("%s", async (_, files) => {
    expect(textsOf(await read(files))).toEqual(files);
  });

  test.skipIf(lacks("POSIX file names"))("odd characters", async () => {
    const files = { "-é 魚 'x\".java": program };
    expect(textsOf(await read(files))).toEqual(files);
  });

  test("a header gets back the name that is included", async () => {
    const main = '#include "board.h"\n#include "lib/ai.h"\nint last = board-1;';
    expect(
      textsOf(await read({ "main-1.c": main, "board-1.h": "", "lib/AI.H": "", "Makefile-1": "" })),
    ).toEqual({
      "main.c": main,
      "board.h": "",
      "lib/ai.h": "",
      Makefile: "",
    });
  });

  test("a student's own package may be called bigfish", async () => {
    const files = { "hw/package.json": '{"name": "bigfish"}', "hw/BigFishGame.ts": "" };
    expect(textsOf(await read(files))).toEqual({ "BigFishGame.ts": "" });
  });

  test("a repository keeps its paths", async () => {
    expect(textsOf(await read({ ".git/HEAD": "", [`hw/${name}`]: program }))).toEqual({
      [`hw/${name}`]: program,
    });
  });

  test("a zip's names may be CP437, or UTF-8 with no flag", async () => {
    const cp437 = Buffer.from(
      zipOf({ "Caf?.java": "" }).toString("latin1").replaceAll("Caf?", "Caf\x82"),
      "latin1",
    );
    const unflagged = tampered(zipOf({ "Café.java": "" }), "Café.java", "flags", 0);
    for (const zip of [cp437, unflagged])
      expect(textsOf(await read({ "a.zip": zip }))).toEqual({ "Café.java": "" });
  });
});

describe("a refusal names its cause", async () => {
  const zip = (field: Parameters<typeof tampered>[2], value: number): Files => ({
    "hw.zip": tampered(zipOf(clean), name, field, value),
  });
  const many = (count: number, end: string): Files =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`F${at}${end}`, ""]));
  const small = { sourceFiles: 3, sourceMegabytes: 0.01 };

  test.each<[string, Files, string, Partial<Limits>?]>([
    ["nothing", {}, "is empty"],
    ["class files", { "BigFishGame.class": "" }, "compiled files (BigFishGame.class) but no source"],
    ["a PDF", { "hw.pdf": "" }, "no source file, only hw.pdf"],
    ["a rar", { "hw.rar": "" }, "hw.rar cannot be opened"],
    ["a climbing path", { ...clean, "hw.zip": zipOf({ "a/../../x.txt": "" }) }, "climbs out"],
    ["a climbing path in junk", { "hw.zip": zipOf({ ...clean, ".git/../../x": "" }) }, "climbs out"],
    ["an absolute path", { "hw.zip": zipOf({ "/tmp/A.java": "" }) }, "absolute path"],
    ["a drive", { "hw.zip": zipOf({ "C:\\A.java": "" }) }, "absolute path"],
    ["a zipped link", { "hw.zip": zipOf(clean, { "a/B.java": "../../B.java" }) }, "leads out"],
    [
      "a hard link",
      { "a.tgz": await tarGzOf(clean, { name: "B.java", type: "link", linkname: "../b" }) },
      "leads out",
    ],
    ["a pipe in a tar", { "a.tgz": await tarGzOf(clean, { name: "b", type: "fifo" }) }, "a pipe"],
    ["half a zip", { "hw.zip": zipOf(clean).subarray(0, 60) }, "hw.zip is damaged"],
    ["half a tar", { "hw.tgz": (await tarGzOf(clean)).subarray(0, 90) }, "hw.tgz is damaged"],
    ["a wrong checksum", zip("checksum", 1), "is damaged"],
    ["a size that lies", zip("size", 10), "is damaged"],
    ["a password", zip("flags", 1), "is encrypted"],
    ["another method", zip("method", 12), "zip method 12"],
    ["a bomb", zip("size", 4e9), "(limits.sourceMegabytes is 5)"],
    [
      "a tar bomb",
      { "a.tgz": await tarGzOf({ a: Buffer.alloc(megabyte) }) },
      "limits.sourceMegabytes",
      small,
    ],
    ["many sources", { "hw.zip": zipOf(many(501, ".java")) }, "(limits.sourceFiles is 500)"],
    ["many other files", { "hw.zip": zipOf(many(301, ".png")) }, "(limits.sourceFiles is 3)", small],
    ["many implied folders", { "hw.zip": zipOf(many(10, "/a".repeat(40))) }, "limits.sourceFiles", small],
    ["deep folders", { "hw.zip": zipOf(many(1, "/a".repeat(60))) }, "50 folders long"],
    ["deep archives", nested(4), "(limits.archiveDepth is 3)"],
  ])("%s", async (_, files, reason, limits) => {
    expect(await read(files, limits)).toMatchObject({
      kind: "refused",
      reason: expect.stringContaining(reason),
    });
  });

  test("a huge source, though a huge video is never read", async () => {
    const folder = scratch({ ...clean, "demo.mp4": "" });
    truncateSync(join(folder, "demo.mp4"), 3000 * megabyte);
    expect(textsOf(await read(folder))).toEqual(clean);
    truncateSync(join(folder, name), 3000 * megabyte);
    expect(textsOf(await read(folder))).toContain("limits.sourceMegabytes");
  });
});

describe("on disk", () => {
  test.skipIf(lacks("symlinks"))("a link may stay inside the hand-in, but not leave it", async () => {
    const folder = scratch({ [`a/${name}`]: program, "b/Fish.java": "secret" });
    symlinkSync(".", join(folder, "a/loop"));
    expect(textsOf(await read(join(folder, "a")))).toEqual(clean);
    symlinkSync(join(folder, "b/Fish.java"), join(folder, "a/Fish.java"));
    expect(textsOf(await read(join(folder, "a")))).toContain("Fish.java is a link that leads out");
  });

  test.skipIf(lacks("sh"))("a pipe is never opened", async () => {
    const folder = scratch();
    execaSync("mkfifo", [join(folder, name)]);
    for (const path of [folder, join(folder, name)]) expect(textsOf(await read(path))).toContain("is a pipe");
  });

  test.skipIf(lacks("linux"))("a name need not be UTF-8", async () => {
    const folder = scratch();
    mkdirSync(Buffer.from(`${folder}/caf\xe9`, "latin1"));
    writeFileSync(Buffer.from(`${folder}/caf\xe9/${name}`, "latin1"), program);
    expect(await read(folder)).toMatchObject({
      sources: [{ path: name }],
      notes: ["Found the sources in café/."],
    });
  });
});

test("one file of several is read alone, with a note on those that it names", async () => {
  const folder = scratch({ [name]: "new Fish();", "Fish.java": "", "Other.java": "" });
  expect(await read(join(folder, name))).toMatchObject({
    sources: [{ path: name }],
    notes: [`Only ${name} was read. If it needs Fish.java, give their folder instead.`],
  });
});

test("a submission may be one file or a zip, but must exist", async () => {
  const folder = scratch({ ...clean, "hw.zip": zipOf(clean) });
  for (const file of [name, "hw.zip"]) expect(textsOf(await read(join(folder, file)))).toEqual(clean);
  await expect(read(join(folder, "absent"))).rejects.toThrow("does not exist");
});
