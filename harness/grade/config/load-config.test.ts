import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { defaultLimits } from "../../limits.js";
import { scratch } from "../../testing/scratch.js";
import type { ConfigChoices } from "../options.js";
import type { Config } from "./config.js";
import { loadConfig } from "./load-config.js";
import { publicConfigText } from "./public-config.js";

const course = `# Lab 3, with seed 007
game: ocean
languages: [ts]
seed: 007
points:
  growth: 7.5
rulesOff: [stop]
manualRules:
  - id: style
    statement: It is tidy — très.
    points: 4
limits:
  cpuSeconds: 2
fixtures: [extra]
detail: messages
requireSandbox: true
`;

function load(content: string | Uint8Array, choices: ConfigChoices = {}): Promise<Config> {
  const folder = scratch({ "course.yaml": content, "extra/a.txt": "L" });
  return loadConfig({ config: join(folder, "course.yaml"), ...choices });
}

function essentials({ rules, seed, limits, detail, requireSandbox, languages, options }: Config): object {
  return { rules, seed, limits, detail, requireSandbox, options, languages: languages.map(({ id }) => id) };
}

test("no file, an empty file and empty sections all give the defaults", async () => {
  const defaults = await loadConfig({ config: false });
  expect(essentials(defaults)).toMatchObject({ seed: "bigfish", limits: defaultLimits, languages: ["java"] });
  for (const text of ["", "# nothing\n", "points:\n  # growth: 3\nocean:\nrulesOff:\n"]) {
    expect(essentials(await load(text))).toEqual(essentials(defaults));
  }
});

test("--game wins, unless the config names its own game's rules", async () => {
  const choices = { game: "penguins" };
  expect((await load("game: ocean\npoints: { builds: 1 }", choices)).game.id).toBe("penguins");
  await expect(load("game: ocean\nseed: 7\npoints: { growth: 1, swim: 2 }", choices)).rejects.toThrow(
    /^[^\n]*line 1: This config names rules of the ocean game\. For penguins, give another as --config\.$/,
  );
});

test("every key takes effect", async () => {
  const config = await load(course);
  expect(essentials(config)).toMatchObject({
    seed: "007",
    languages: ["java", "typescript"],
    limits: { ...defaultLimits, cpuSeconds: 2 },
    detail: "messages",
    requireSandbox: true,
  });
  expect(config.rules.find(({ id }) => id === "growth")?.maxPoints).toBe(7.5);
  expect(config.rules.map(({ id }) => id)).not.toContain("stop");
  expect(config.rules.at(-1)).toEqual({
    id: "style",
    statement: "It is tidy — très.",
    maxPoints: 4,
    manual: true,
  });
  expect(config.fixtureFolders.at(-1)).toBe(join(config.path!, "..", "extra"));
});

test("the command line's seed wins, and its languages add", async () => {
  expect(essentials(await load(course, { seed: "other", languages: ["JS"] }))).toMatchObject({
    seed: "other",
    languages: ["java", "typescript", "javascript"],
  });
});

test.each([
  ["with a BOM", `\ufeff${course}`],
  ["with CRLF", course.replaceAll("\n", "\r\n")],
  ["as UTF-16", Buffer.from(`\ufeff${course}`, "utf16le")],
  ["as Windows-1252", Buffer.from(course.replace("—", "\x97"), "latin1")],
  ["with no-break spaces", course.replaceAll("  ", "\u00a0\u00a0")],
  ["with a decimal comma", course.replace("7.5", "7,5")],
  ["with lone values for lists", course.replace(/[[\]]/g, "")],
  ["with capitals and yes", course.replace("ocean", "Ocean").replace("stop", "STOP").replace("true", "yes")],
])("a config saved %s is the same config", async (_, content) => {
  expect(essentials(await load(content))).toEqual(essentials(await load(course)));
});

describe("a mistake names its line", () => {
  test.each([
    ["\npionts: {}", 'line 2: Unknown key "pionts". Did you mean "points"?'],
    ["points:\n  swim: 1\n  eat_order: 3", 'line 3: Unknown key "eat_order". Did you mean "eat-order"?'],
    ["points:\ngrowth: 3", 'line 2: Unknown key "growth". Indent it under "points:".'],
    ["limits:\n  cpu: 3", 'line 2: Unknown key "cpu". Did you mean "cpuSeconds"?'],
    ["limits:\n  steps: 1,000", 'line 2: "steps" must be a number, not "1,000".'],
    ["points:\n  growth: -1", 'line 2: "growth" must be at least 0, not -1.'],
    ["points:\n  growth: 1e308", 'line 2: "growth" must be at most 100000000, not 1e+308.'],
    [
      "manualRules:\n  - { id: s, statement: S, points: .inf }",
      'line 2: "points" must be a number, not Infinity.',
    ],
    ["limits:\n  cpuSeconds: 1e308", 'line 2: "cpuSeconds" must be at most 1000000000, not 1e+308.'],
    ["\npoints: &all\n  growth: *all", "line 3: *all refers to itself."],
    ["rulesOff: &off [swim, [*off]]", "line 1: *off refers to itself."],
    ["late:\n  due: 2026-02-30 23:59\n  percentPerDay: 10", 'line 2: "2026-02-30 23:59" is not a time.'],
    [
      "late:\n  due: 2026-09-04\n  percentPerDay: 10\n  timeZone: Eastern",
      'line 4: "Eastern" is not a time zone.',
    ],
    ["game: ocaen", 'line 1: "game" cannot be "ocaen". Did you mean "ocean"?'],
    ["detail: 3", 'line 1: "detail" cannot be 3. Choose from: full, examples, messages, marks.'],
    ["rulesOff:\n  - swim\n  - grow", 'line 3: "rulesOff" cannot be "grow". Did you mean "growth"?'],
    ["languages: [jav]", 'line 1: "jav" is not a language of the ocean game. Did you mean "java"?'],
    ["manualRules:\n  - id: style\n    points: 1", 'line 2: "statement" is missing.'],
    ["manualRules:\n  - { id: swim, statement: S, points: 1 }", 'line 2: There is already a rule "swim".'],
    ["\nfixtures: [absent]", "line 2: There is no folder"],
    ["seed: a\nseed: b", "line 2: This is not valid YAML."],
    ["Lab 3\n\ngame: ocean", "line 1: This is not valid YAML."],
    ["seed: #1", 'line 1: "seed" has no value.'],
    ["ocean:\n  readings:\n    stop: setle", 'line 3: "stop" cannot be "setle". Did you mean "settle"?'],
    ["ocean:\n  strict: true", 'line 2: Unknown key "strict". Did you mean "strictOutput"?'],
    ["- a", "line 1: The file must be"],
  ])("%j", async (text, message) => {
    await expect(load(text)).rejects.toThrow(`course.yaml, ${message}`);
  });
});

test("the public config grades alike, and holds no seed", async () => {
  const config = await load(course);
  const text = publicConfigText(config);
  expect(text).not.toContain("007");
  expect(essentials(await load(text))).toEqual({
    ...essentials(config),
    seed: "bigfish",
    requireSandbox: false,
  });
});
