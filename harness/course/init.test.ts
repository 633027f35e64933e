import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { games } from "../games/games.js";
import { loadConfig } from "../grade/config/load-config.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { initCourse } from "./init-course.js";
import { sampleCourse } from "./testing/sample-course.js";

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

test.each(games.map(({ id }) => id))("the starter config of %s gives exactly the defaults", async (game) => {
  const dir = scratch();
  await initCourse(dir, { game });
  const config = await loadConfig({ config: join(dir, "bigfish.yaml") });
  expect({ ...config, path: undefined }).toEqual(await loadConfig({ config: false, game }));
  expect(JSON.parse(read(dir, "bigfish.schema.json")).properties).toHaveProperty("points.properties.builds");
  for (const sentence of config.game.describe(config.options))
    expect(read(dir, "for-students.md")).toContain(sentence);
});

test("the page for students follows the config, but only replaces a file when asked", async () => {
  const cwd = scratch();
  const first = await bigfish(["init", "lab 3"], { cwd });
  expect(first.stdout).toMatch(/^wrote +lab 3.bigfish\.yaml +the rules and points/);
  const dir = join(cwd, "lab 3");
  expect(read(dir, "bigfish.yaml")).toContain("mainLanguage: java");
  expect((await initCourse(dir, {})).written.map(({ outcome }) => outcome)).toEqual(["unchanged"]);

  appendFileSync(
    join(dir, "bigfish.yaml"),
    "manualRules: [{ id: style, statement: Neat | tidy., points: 5 }]\n",
  );
  const edited = read(dir, "bigfish.yaml");
  const refused = await bigfish(["init"], { cwd: dir });
  expect([refused.exitCode, refused.stderr]).toEqual([
    2,
    "bigfish: This would replace for-students.md, so nothing was written. Add --force to replace what is there.",
  ]);
  expect(read(dir, "for-students.md")).toContain("| Total | 100 |");

  await initCourse(dir, { force: true });
  expect(read(dir, "for-students.md")).toContain(
    "| `style` | 5 | Neat \\| tidy. A person marks this. |\n| Total | 105 |",
  );
  expect(read(dir, "bigfish.yaml")).toBe(edited);
});

test("one file in the way stops all of them", async () => {
  const dir = scratch({ ".gitlab-ci.yml": "mine" });
  await expect(initCourse(dir, { for: "gitlab" })).rejects.toThrow(
    /would replace .*\.gitlab-ci\.yml, so nothing/,
  );
  expect(readdirSync(dir)).toEqual([".gitlab-ci.yml"]);
});

test("an edited page stops no kit, and the same course gives the same kit", async () => {
  const dir = sampleCourse({ "for-students.md": "My own words." });
  const outcomes = async () =>
    (await initCourse(dir, { for: "students" })).written.map(({ outcome }) => outcome);
  expect(await outcomes()).toEqual(["kept", "wrote"]);
  expect(await outcomes()).toEqual(["kept", "unchanged"]);
});

test("a new bundle leaves nothing of the old one, and a seed in a student's repository is warned of", async () => {
  const dir = sampleCourse();
  await initCourse(dir, { for: "github" });
  writeFileSync(join(dir, ".bigfish", "dist", "old-chunk.js"), "");
  const { warnings } = await initCourse(dir, { for: "github", force: true });
  expect(existsSync(join(dir, ".bigfish", "dist", "old-chunk.js"))).toBe(false);
  expect(warnings).toEqual([expect.stringContaining("bigfish.yaml holds your seed")]);
});

test("a seed in the environment is not taken for one in a student's repository", async () => {
  vi.stubEnv("BIGFISH_SEED", "secret");
  const written = initCourse(scratch({ "bigfish.yaml": "" }), { for: "gitlab" });
  expect((await written.finally(vi.unstubAllEnvs)).warnings).toEqual([]);
});

test.each([
  [{ for: "students" }, "fixtures: [.]", /holds .*bigfish\.yaml, which would be handed out/],
  [{ for: "students", repository: "class" }, "", /--repository goes with --for github/],
  [{ game: "penguins" }, "", /is for the ocean game/],
  [{ game: "pengiuns" }, "", /There is no game "pengiuns"/],
] as const)("refuses %j with the config %j", async (options, config, message) => {
  await expect(initCourse(scratch({ "bigfish.yaml": config }), options)).rejects.toThrow(message);
});
