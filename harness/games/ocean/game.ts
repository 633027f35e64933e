import type { Game } from "../game.js";
import { describeOptions, type Options, optionsSchema } from "./options.js";
import { parseLayout } from "./output/layout-file.js";
import { rules } from "./rules.js";

/** The judge is loaded on first use, so that commands which run no program start quickly. */
export const ocean: Game<Options> = {
  id: "ocean",
  title: "Fishies in the ocean",
  entryName: "BigFishGame",
  languages: ["java", "typescript", "javascript", "python"],
  rules,
  options: optionsSchema,
  describe: describeOptions,
  async prepare({ fixtureFolders }) {
    const [{ loadLayouts }] = await Promise.all([import("./fixtures.js"), import("./judge.js")]);
    for (const folder of fixtureFolders) loadLayouts(folder);
  },
  judge: async (program, context) => (await import("./judge.js")).judge(program, context),
  replay: async (...given) => (await import("./replay.js")).replay(...given),
  traces: true,
  exampleFromLayout: (text, fileName) => ({ shows: "end", beginning: parseLayout(text, fileName) }),
  async goldens(folder) {
    const { readFixtures, goldenOf } = await import("./fixtures.js");
    return new Map(readFixtures(folder).map((fixture) => [`${fixture.name}.golden`, goldenOf(fixture)]));
  },
  audit: async (folders) => (await import("./faults/audit.js")).audit(folders),
};
