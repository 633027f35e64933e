import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const tests = ["**/*.test.ts", "harness/**/testing/**"];

const processes = {
  regex: "^(execa|(node:)?child_process)$",
  message: "Only harness/run/launcher starts processes.",
};

/** Forbids imports from the named folders of harness/, but for the files in `allowed`. */
function folders(names, message, allowed = []) {
  const exceptions = allowed.map((file) => `(?!${file}\\.js$)`).join("");
  return { regex: `^(\\.\\./)+${exceptions}(${names.join("|")})/`, message };
}

function restrict(files, ...patterns) {
  return { files: [files], ignores: tests, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const runAlone = folders(["cli", "games", "grade", "intake", "report", "reference"], "run/ knows no game.");

export default defineConfig(
  { ignores: ["dist", "out", "fixtures", "submissions/*/"] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ["reference/**/*.ts", "harness/**/*.{ts,tsx}"],
    ignores: tests,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.object.name='Math'][callee.property.name='random']",
          message: "All randomness comes from seedrandom.",
        },
        {
          selector: "ImportDeclaration[source.value='zod'][importKind='value'] > ImportSpecifier",
          message: 'Write `import * as z from "zod"`: only then can the bundle leave out what is unused.',
        },
      ],
    },
  },
  {
    files: ["reference/**/*.ts", "harness/**/*.{ts,tsx}"],
    ignores: [...tests, "harness/cli/**", "**/*.standalone.ts"],
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...["exit", "exitCode", "stdout", "stderr"].map((property) => ({
          object: "process",
          property,
          message: "Only harness/cli prints or exits.",
        })),
      ],
    },
  },
  restrict("reference/**", {
    regex: "^(?!\\.|seedrandom$)|/harness/",
    message: "The reference is pure: it imports only itself and seedrandom.",
  }),
  restrict("harness/**", processes),
  restrict(
    "harness/files/**",
    processes,
    folders(["cli", "games", "grade", "intake", "report", "run", "similar"], "files/ is the bottom layer."),
  ),
  restrict("harness/{count,input-error,limits}.ts", {
    regex: ".",
    message: "Every folder imports this file.",
  }),
  restrict(
    "harness/intake/**",
    processes,
    folders(["cli", "games", "grade", "report", "run"], "intake/ only finds and reads hand-ins."),
  ),
  restrict("harness/run/**", processes, runAlone),
  restrict("harness/run/launcher/**", runAlone),
  restrict(
    "harness/games/**",
    processes,
    folders(["cli", "grade", "intake", "report", "run"], "A game sees a Program and nothing else.", [
      "run/program",
    ]),
  ),
  restrict(
    "harness/grade/**",
    processes,
    folders(["cli", "folder", "report", "review", "similar"], "grade/ produces results only."),
  ),
  restrict(
    "harness/folder/**",
    processes,
    folders(["cli", "games", "review", "similar"], "folder/ joins grade/ to report/."),
  ),
  restrict(
    "harness/review/**",
    processes,
    folders(["cli", "games", "intake", "run"], "review/ works through folder/."),
  ),
  restrict(
    "harness/similar/**",
    processes,
    folders(["cli", "games", "review", "run"], "similar/ reads hand-ins, and runs none."),
  ),
  restrict(
    "harness/report/**",
    processes,
    folders(
      ["cli", "folder", "games", "grade", "intake", "review", "run", "reference", "similar"],
      "report/ reads results only.",
      ["grade/results"],
    ),
  ),
  { files: tests, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
