import { execaSync } from "execa";
import { expect, test } from "vitest";
import { suitsBatchFile, unixLine, windowsLine } from "./shell-words.js";

test.skipIf(process.platform === "win32")("sh reads a line back as its words", () => {
  const words = ["--replay", "Zoë's $HOME", "a`b`", "*", "魚 & (2)"];
  expect(execaSync("sh", ["-c", `printf '%s\\n' ${unixLine(words)}`]).stdout.split("\n")).toEqual(words);
});

test.each([
  [String.raw`.\lab-1\A.java`, String.raw`.\lab-1\A.java`],
  [String.raw`C:\Users\José O'Neil\a.json`, String.raw`"C:\Users\José O'Neil\a.json"`],
  [".\\my lab\\", String.raw`".\my lab\."`],
  [String.raw`C:\Users\Ca$h\a.json`, String.raw`C:"\Users\Ca"$"h\a.json"`],
  [String.raw`labs\$1`, String.raw`l"abs"\$"1"`],
  ["%PATH%", './""%"PATH"%""'],
])("for cmd and PowerShell, %s is written %s", (word, written) => {
  expect(windowsLine([word])).toBe(written);
});

test("a word that cmd would read a second time is not for a batch file", () => {
  expect(["my lab", "R&D", "a^b", "%PATH%"].map(suitsBatchFile)).toEqual([true, false, false, false]);
});
