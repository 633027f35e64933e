import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formerFingerprint, handInFingerprint } from "../../grade/fingerprint.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { openSubmission } from "../open-submission.js";
import type { HandIn } from "../submission.js";
import { type Files, zipOf } from "../testing/archives.js";
import { optionsWith } from "../testing/options.js";

const name = "BigFishGame.java";
const saying = (code: string): string => `class BigFishGame { ${code} }\n`;
const environment = { "env/pyvenv.cfg": "", "env/lib/python3/plot.js": "plot();\n" };

async function read(files: Files | string): Promise<HandIn> {
  return (await openSubmission(typeof files === "string" ? files : scratch(files), optionsWith())).read();
}

function pathsOf(handIn: HandIn): string[] | string {
  return handIn.kind === "sources" ? handIn.sources.map(({ path }) => path) : handIn.reason;
}

describe("a data file is put where the program looks for it", () => {
  test.each<[string, Files, string[]]>([
    ['"title.txt"', { "title.txt": "", "README.md": "" }, ["title.txt"]],
    ['"./res/Title.txt"', { "res/title.txt": "" }, ["res/Title.txt"]],
    ['"res/title.txt"', { "title-1.txt": "" }, ["res/title.txt"]],
    ['"res", "title.txt"', { "res/title.txt": "" }, ["res/title.txt"]],
    ['"sea" + n + ".txt"', { "sea1.txt": "", "sea2.txt": "", "notes.txt": "" }, ["sea1.txt", "sea2.txt"]],
    ['"../title.txt", "C:\\\\title.txt"', { "title.txt": "" }, []],
    ['"fish.png", "big.txt"', { "fish.png": "\x89PNG\0", "big.txt": "x".repeat(300_000) }, []],
  ])("%s", async (code, data, paths) => {
    const files = { [name]: saying(code), ...data };
    for (const handIn of [files, { "hw.zip": zipOf(files) }])
      expect(pathsOf(await read(handIn))).toEqual([name, ...paths]);
  });
});

// Overrides that the first release stored hold these values.
describe("a fingerprint is what the first release gave", () => {
  test.each<[string, Files, string, string[]]>([
    ["with a data file", { [name]: saying('"a.txt"'), "a.txt": "A" }, "d9421ee2faa2", [name, "a.txt"]],
    ["in GBK", { [name]: Buffer.from(saying('"\xb4\xf3\xd3\xe3"'), "latin1") }, "905cb7514d43", [name]],
    ["beside installed tools", { [name]: saying(""), ...environment }, "d833f9d86bd7", [name]],
    [
      "zipped, beside an old copy",
      { "hw.zip": zipOf({ [name]: saying("") }), [`old/${name}`]: saying("int old;") },
      "277d3033fc83",
      [`hw/${name}`, `old/${name}`],
    ],
  ])("%s", async (_, files, fingerprint, paths) => {
    const handIn = await read(files);
    expect([handInFingerprint(handIn), pathsOf(handIn)]).toEqual([fingerprint, paths]);
  });

  test.skipIf(lacks("symlinks"))("or a former one, where links out of tools had it refused", async () => {
    const folder = scratch({ [name]: saying(""), ...environment });
    for (const tools of ["env/bin", "tools"]) {
      mkdirSync(join(folder, tools));
      symlinkSync(join(scratch(), "python"), join(folder, tools, "python"));
    }
    const handIn = await read(folder);
    expect([formerFingerprint(handIn), pathsOf(handIn)]).toEqual(["4561d6be596e", [name]]);
    expect(handIn.notes).toEqual([expect.stringContaining("env/bin, env/lib, tools/python")]);
  });
});
