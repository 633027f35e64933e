import { format } from "prettier";
import { expect, test } from "vitest";
import * as z from "zod";
import { packagePath } from "../files/package-paths.js";
import { games } from "../games/games.js";
import { configSchema } from "./config/config-schema.js";
import { overridesSchema } from "./overrides/override.js";
import { resultsSchema } from "./results.js";

// After a change to a schema or to a game's options: npx vitest run schemas --update
test.each([
  ["config", configSchema(games)],
  ["overrides", overridesSchema],
  ["results", resultsSchema],
])("schemas/%s.schema.json is fresh", async (name, schema) => {
  const json = { title: `bigfish ${name}`, ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }) };
  const text = await format(JSON.stringify(json), { parser: "json", printWidth: 110 });
  await expect(text).toMatchFileSnapshot(packagePath("schemas", `${name}.schema.json`));
});
