import type { RunSettings } from "../../run/language.js";
import type { Config } from "../config/config.js";
import { fingerprintOf, folderFingerprint, harnessFingerprint } from "../../files/fingerprint.js";

/**
 * Everything besides its sources and toolchain that could change a verdict. Points, rules switched off and
 * report detail are left out, so a change to them runs nothing.
 */
export function conditionsOf(config: Config, settings: RunSettings): Record<string, string> {
  return {
    harness: harnessFingerprint(),
    game: config.game.id,
    options: fingerprintOf(config.options),
    languages: config.languages.map(({ id }) => id).join(),
    seed: fingerprintOf(config.seed),
    fixtures: fingerprintOf(config.fixtureFolders.map((folder) => folderFingerprint(folder))),
    limits: fingerprintOf(settings.limits),
    sandbox: settings.sandbox,
    mode: settings.mode,
  };
}
