import { changedIn } from "../../../reference/ocean/term-rules.js";
import { InputError, messageOf } from "../../input-error.js";
import type { Game } from "../game.js";
import { describeOptions, type Options, optionsSchema } from "./options.js";
import { parseLayout } from "./output/layout-file.js";
import { rules, statementsFor } from "./rules.js";
import { termOf } from "./term-schema.js";

/** The judge is loaded on first use, so that commands which run no program start quickly. */
export const ocean: Game<Options> = {
  id: "ocean",
  title: "Fishies in the ocean",
  entryName: "BigFishGame",
  languages: ["java", "typescript", "javascript", "python"],
  rules,
  options: optionsSchema,
  statements: (options) => statementsFor(termOf(options.rules)),
  handout: async (options) => (await import("./handout/handout.js")).handout(options),
  describe: describeOptions,
  async prepare({ options, fixtureFolders }) {
    const [{ loadLayouts }] = await Promise.all([import("./fixtures/layouts.js"), import("./judge.js")]);
    for (const folder of fixtureFolders) await loadLayouts(folder, termOf(options.rules));
  },
  judge: async (program, context) => (await import("./judge.js")).judge(program, context),
  replay: async (...given) => (await import("./replay.js")).replay(...given),
  traces: true,
  exampleFromLayout: (text, fileName) => ({ shows: "end", beginning: parseLayout(text, fileName) }),
  async madeFixtures(options) {
    const term = termOf(options.rules);
    if (changedIn(term).length === 0) return undefined;
    const made = await (await import("./fixtures/made.js")).madeFor(term);
    if (made.trouble === undefined) return made;
    throw new InputError(
      `The fixtures for ocean.rules cannot be stored: ${messageOf(made.trouble)}. Set BIGFISH_CACHE to a folder that you can write to.`,
    );
  },
  async goldens(folder, options) {
    const { readFixtures, goldenOf } = await import("./fixtures/fixture.js");
    const term = termOf(options.rules);
    return new Map(
      readFixtures(folder).map((fixture) => [`${fixture.name}.golden`, goldenOf(fixture, term)]),
    );
  },
  audit: async (folders, options) =>
    (await import("./faults/audit.js")).audit(folders, termOf(options.rules)),
};
