import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { listFiles } from "./files/list-files.js";
import { packagePath } from "./files/package-paths.js";

/** Each way from a file back to itself that a depth-first walk meets. */
function cyclesIn(imports: ReadonlyMap<string, string[]>): string[] {
  const done = new Set<string>();
  const visit = (file: string, path: string[]): string[] => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(" -> ")];
    if (done.has(file)) return [];
    done.add(file);
    return (imports.get(file) ?? []).flatMap((next) => visit(next, [...path, file]));
  };
  return [...imports.keys()].flatMap((file) => visit(file, []));
}

it("names a cycle", () => {
  expect(cyclesIn(new Map(Object.entries({ a: ["b", "c"], b: ["c"], c: ["b"] })))).toEqual(["b -> c -> b"]);
});

it("finds no cycle in harness/, not even of types", () => {
  const folder = packagePath("harness");
  const importsOf = (file: string) =>
    ts
      .preProcessFile(readFileSync(join(folder, file), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName.replace(/\.js$/, "")));
  const imports = new Map(
    listFiles(folder, (path) => /\.tsx?$/.test(path)).map((file) => [
      file.replace(/\.tsx?$/, ""),
      importsOf(file),
    ]),
  );
  expect(imports.get("games/registered")).toContain("games/penguins/game");
  expect(cyclesIn(imports)).toEqual([]);
});
