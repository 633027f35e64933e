import type { Game } from "../game.js";
import { describe } from "./describe.js";
import { type Options, optionsSchema } from "./options.js";
import { rules } from "./rules.js";

/** The referee is loaded on first use, so that commands which play no game start quickly. */
export const penguins: Game<Options> = {
  id: "penguins",
  title: "Hey, That's My Fish",
  entryName: "fish",
  languages: ["c"],
  rules,
  options: optionsSchema,
  describe,
  async prepare({ fixtureFolders }) {
    await (await import("./fixtures.js")).readFixtures(fixtureFolders);
  },
  judge: async (program, context) => (await import("./judge.js")).judge(program, context),
  replay: async (program, example, context) => (await import("./judge.js")).replay(program, example, context),
  goldens: async (folder) => (await import("./goldens.js")).goldens(folder),
  audit: async (folders) => (await import("./faults/audit.js")).audit(folders),
};
