import { execa } from "execa";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError, oceanEnd, playPenguins, randomOcean } from "./api.entry.js";
import { packagePath } from "./files/package-paths.js";
import { bigfish } from "./testing/command-line.js";
import { scratch } from "./testing/scratch.js";

test("the ocean functions agree with the command", async () => {
  const beginning = randomOcean({ L: 2, M: 3, S: 5 }, 10, "7");
  const { stdout } = await bigfish("ocean 2 3 5 10 --seed 7 --stop all-large".split(" "));
  expect(`${stdout}\n`).toBe(`BEGINNING:\n${beginning}END:\n${oceanEnd(beginning, { stop: "all-large" })}`);
  expect(() => randomOcean({ L: 2, M: 0, S: 0 }, 1, "7")).toThrow(InputError);
});

test("penguins is played as the command plays it", async () => {
  const moves = ["DOWN 1", "UP 1"];
  const { stdout } = await bigfish(["penguins", "--seed", "7"], { input: moves.join("\n") });
  const aiMoves = (text: string): string[] => text.match(/The AI moves.*/g) ?? [];
  expect(aiMoves(playPenguins("7", moves))).toEqual(aiMoves(String(stdout)));
  expect(aiMoves(String(stdout))).not.toEqual([]);
});

test("check and grade work when the package is imported by name, and let the process end", async () => {
  const root = scratch({ "class/a/BigFishGame.js": "console.log('Hello');", "class/b/notes.pdf": "" });
  const script = `
    import { check, grade } from "bigfish";
    const root = process.argv[1];
    const { feedback } = await check(root + "/class/a");
    const { submissions } = await grade(root + "/class", { out: root + "/marks", languages: ["js"] });
    console.log(JSON.stringify([feedback.result, ...submissions].map(({ rules }) => rules[0].status)));`;
  const { stdout } = await execa(process.execPath, ["--input-type=module", "-e", script, root], {
    cwd: packagePath(),
  });
  expect(JSON.parse(stdout)).toEqual(["fail", "pass", "fail"]);
  expect(existsSync(join(root, "marks", "index.html"))).toBe(true);
});
