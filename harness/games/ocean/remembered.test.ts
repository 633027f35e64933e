import { expect, it, vi } from "vitest";
import { remembered } from "./remembered.js";

it("works each answer out once, even one that is undefined", () => {
  const answer = vi.fn((text: string) => (text === "" ? undefined : text.length));
  expect(["ab", "", "ab", "", "\ud83d"].map(remembered(answer))).toEqual([2, undefined, 2, undefined, 1]);
  expect(answer).toHaveBeenCalledTimes(3);
});

it("keeps no long text, and no more than so many", () => {
  const answer = vi.fn((text: string) => text.length);
  const lengthOf = remembered(answer);
  const many = Array.from({ length: 30_000 }, (_, at) => String(at));
  for (const text of ["x".repeat(1000), "x".repeat(1000), ...many, "0"]) lengthOf(text);
  expect(answer).toHaveBeenCalledTimes(30_003);
});
