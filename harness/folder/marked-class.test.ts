import { expect, test } from "vitest";
import { type Asked, overrideFor, rubricItemFor } from "./decide.js";
import { handIns, smallClass, styleConfig } from "./testing/small-class.js";

test("a class that stays open keeps its results and its page as a new process would write them", async () => {
  const small = await smallClass({ ...handIns(["a", "b", "c"]), "bigfish.yaml": styleConfig });
  const marked = small.open();
  const decide = (asked: Asked) =>
    marked.decide(async (desk) => ({ decisions: [await overrideFor({ reason: "Why", ...asked }, desk)] }));
  const setItem = (points: number) =>
    marked.decide(async (desk) => ({
      rubric: [rubricItemFor({ item: "tidy", rule: "style", points, comment: "Tidy." }, desk)],
    }));

  await setItem(8);
  await decide({ student: "a", items: ["tidy"] });
  await decide({ student: "b", rule: "growth", points: 4 });
  await setItem(6);
  expect(small.scores()).toEqual({ a: 6, b: 4, c: 0 });

  // A person edits the file in the middle of a step that is about somebody else.
  await marked.decide(async (desk) => {
    small.write("marks/overrides.yaml", small.read("marks/overrides.yaml").replace("points: 4", "points: 3"));
    return { decisions: [await overrideFor({ student: "c", points: 1, reason: "Why" }, desk)] };
  });
  expect(small.scores()).toEqual({ a: 6, b: 3, c: 1 });

  const written = () =>
    ["results.json", "index.html", "students/b.txt"].map((name) => small.read(`marks/${name}`));
  const kept = written();
  small.write("marks/.unfinished", "");
  await small.open().latest();
  expect(kept).toEqual(written());
});
