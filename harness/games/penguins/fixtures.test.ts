import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { refusals } from "../../../reference/penguins/typed-move.js";
import { packagePath } from "../../files/package-paths.js";
import { goldens, parseScript } from "./fixtures.js";

const folder = packagePath("fixtures", "penguins");

describe("the fixtures", () => {
  it("have fresh goldens, which show a tie, each side stuck and each refusal", async () => {
    const made = await goldens(folder);
    for (const [path, text] of made) expect(readFileSync(join(folder, path), "utf8")).toBe(text);
    const all = [...made.values()].join("");
    for (const text of ["It is a tie.", "You are stuck", "The AI is stuck", ...Object.values(refusals)]) {
      expect(all).toContain(text);
    }
  });

  it("name the file of a bad start", () => {
    expect(() => parseScript("P 2 2\nA 1 1\n", "mine.moves")).toThrow(/^mine\.moves: .*border tile.*"P 2 2"/);
    expect(() => parseScript("P 1 1\nA 1 1\n", "mine.moves")).toThrow("start on the same tile");
  });
});
