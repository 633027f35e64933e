import type { Game } from "../game.js";
import { goldens, readFixtures } from "./fixtures.js";
import { describe, type Options, optionsSchema } from "./options.js";
import { rules } from "./rules.js";

/** The referee is loaded on first use, so that commands which play no game start quickly. */
export const penguins: Game<Options> = {
  id: "penguins",
  title: "Hey, That's My Fish",
  entryName: "fish",
  languages: ["c"],
  rules,
  options: optionsSchema,
  handout: async (options) => (await import("./handout.js")).handout(options),
  describe,
  prepare: async ({ fixtureFolders }) => void (await readFixtures(fixtureFolders)),
  async judge(program, { seed, options, fixtureFolders }) {
    const { judge } = await import("./judge.js");
    return judge(program, { seed, options, fixtures: await readFixtures(fixtureFolders) });
  },
  replay: async (program, example, context) =>
    (await import("./replay.js")).replay(program, example, context),
  goldens,
  audit: async (folders) => (await import("./faults/audit.js")).audit(folders),
};
