import fc from "fast-check";
import { expect, test } from "vitest";
import { fileNamer } from "./file-names.js";

const namesOf = (...ids: string[]): string[] => ids.map(fileNamer(ids));

test.each([
  ["a01", "a01"],
  ["Student A", "Student_A"],
  ["élève.b", "élève.b"],
  ["../../etc", "_.._etc"],
  ["--out", "out"],
  ["NUL", "_NUL"],
  ["com¹.a", "_com¹.a"],
  ["..", "submission"],
])("%s becomes %s", (id, name) => {
  expect(namesOf(id)).toEqual([name]);
});

test("ids that a file system would confuse stay apart, and rename nobody else", () => {
  const names = namesOf("a01", "A01", "\u00e9", "e\u0301", "a b", "a/b", "other");
  expect(new Set(names.map((name) => name.toLowerCase().normalize("NFC"))).size).toBe(7);
  expect(names.at(-1)).toBe("other");
});

test("any ids get names that are safe, short and distinct", () => {
  const id = fc.oneof(fc.string({ unit: "binary", size: "large" }), fc.stringMatching(/^[aA ./+-]{0,3}$/));
  fc.assert(
    fc.property(fc.uniqueArray(id), (ids) => {
      const names = namesOf(...ids);
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
      for (const name of names) {
        expect(name).toMatch(/^(?![.-])[^\p{C}\s/\\:*?"<>|]+(?<!\.)$/u);
        expect(Buffer.byteLength(`${name}.html`)).toBeLessThan(255);
      }
    }),
    { seed: 1 },
  );
});
