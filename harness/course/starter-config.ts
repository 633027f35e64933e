import { stringify } from "yaml";
import * as z from "zod";
import { configSchema } from "../grade/config/config-schema.js";
import type { Config } from "../grade/config/config.js";

export const schemaFileName = "bigfish.schema.json";

const aboutJava = `
# The release of Java that you teach. Programs are compiled for it on every machine, so nothing newer gets through.
# With none stated, each machine takes what its own JDK does, and a program that needs a newer one waits for review.
# java:
#   release: 21
`;

type Schema = z.core.JSONSchema.JSONSchema;

/** A config that changes nothing yet: the defaults written out, each with what it is for. */
export function starterConfig(defaults: Config): string {
  const { game, options, rules, limits } = defaults;
  const { properties = {} } = schemaOf(defaults);
  const [handouts, ...others] = game.languages;
  const points = rules.map(({ id, maxPoints, statement }) => `  ${id}: ${maxPoints} # ${statement}`);

  return `# yaml-language-server: $schema=${schemaFileName}
# How "${game.title}" is graded. Every key is optional, and the values here are the defaults.
version: 1
game: ${game.id}

# The course's language, and any to accept besides.${others.length > 0 ? ` There are also: ${others.join(", ")}.` : ""}
mainLanguage: ${handouts}
languages: []
${handouts === "java" ? aboutJava : ""}
# The seed chooses the cases. For marks of record, set one that students cannot guess, and keep this file from
# them. bigfish init leaves it out of everything that is meant for students.
# seed: a few words of your own

points:
${points.join("\n")}

# Rules to leave out of the score, by their ids above.
rulesOff: []

# Rules that only a person can mark, with bigfish review.
# manualRules:
#   - id: style
#     statement: The code is easy to read.
#     points: 10

# A penalty for late work, where the download gives times.
# late:
#   due: 2026-09-04 23:59
#   timeZone: America/New_York
#   graceMinutes: 15
#   percentPerDay: 10
#   extensions: { studenta: 2026-09-07 12:00 }

# What bigfish similar leaves out: code that you handed out, and teams that the download does not show.
# similar:
#   starter: [handout]
#   teams: [[studenta, studentb]]

# What students see of a broken rule: full (its example and the lines to look at), examples (no lines),
# messages (no example either), or marks (its points alone).
detail: full

# Folders of your own fixtures, relative to this file.
fixtures: []

# With true, no program is run on a machine that has no sandbox.
requireSandbox: false

${section(game.id, options, properties[game.id])}

${section("limits", limits, properties.limits)}
`;
}

/** The JSON Schema that the config's first line points editors to. */
export function configSchemaText(config: Config): string {
  return `${JSON.stringify(schemaOf(config), null, 2)}\n`;
}

function schemaOf({ game }: Config): Schema {
  return z.toJSONSchema(configSchema([game]), { io: "input", unrepresentable: "any", target: "draft-7" });
}

/** Each key of a section under its description. A key with no default is commented out. */
function section(name: string, values: unknown, schema: Schema | boolean | undefined): string {
  const keys = Object.entries((typeof schema === "object" && schema.properties) || {});
  const lines = keys.flatMap(([key, about]) => {
    const value = (values as Record<string, unknown>)[key];
    const comment = typeof about === "object" && about.description ? [`# ${about.description}`] : [];
    return [
      ...comment,
      ...(value === undefined
        ? [`# ${key}:`]
        : stringify({ [key]: value })
            .trimEnd()
            .split("\n")),
    ];
  });
  const isEmpty = lines.every((line) => line.startsWith("#"));
  return [`${isEmpty ? "# " : ""}${name}:`, ...lines.map((line) => `  ${line}`)].join("\n");
}
