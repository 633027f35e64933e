import { basename } from "node:path";
import { packageVersion } from "../../files/package-paths.js";
import type { SandboxKind } from "../../run/language.js";
import type { Config } from "../config/config.js";
import { fingerprintOf } from "../../files/fingerprint.js";
import type { Results } from "../results.js";

/** Results with nobody in them yet: what a run is graded by. */
export function emptyResults(config: Config, sandbox: SandboxKind): Results {
  return {
    schemaVersion: 1,
    game: config.game.id,
    title: config.game.title,
    harnessVersion: packageVersion(),
    config: config.path === undefined ? null : basename(config.path),
    seedFingerprint: fingerprintOf(config.seed).slice(0, 8),
    sandbox,
    rules: config.rules,
    seed: config.seed,
    platform: "folders",
    strays: [],
    detail: config.detail,
    submissions: [],
  };
}
