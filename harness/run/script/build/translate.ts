import { type AnyNode, type Options, parse, type Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { transform } from "sucrase";
import { messageOf } from "../../../input-error.js";
import type { SourceFile } from "../../../files/source-file.js";
import type { Diagnostic } from "../../language.js";
import { hooksName, type WatchedModule } from "../artifact.js";
import { afterDirectives, isLoop } from "./syntax.js";
import { applyEdits, insert, replace, type TextEdit } from "./text-edits.js";
import { watchModule } from "./watch-module.js";

export interface Translated {
  code: string;
  awaits: boolean;
  requires: { name: string; line?: number }[];
}

const step = `${hooksName}.step()`;
const script: Options = { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true };
const formerModule: Options = {
  ...script,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
};

/** Makes a file CommonJS that takes a step at each call, turn of a loop and caught error. No line moves. */
export function translate(source: SourceFile): Translated | Diagnostic {
  try {
    const { code, tree } = toCommonJs(source);
    const translated: Translated = { code, awaits: false, requires: [] };
    const edits: TextEdit[] = [];
    fullAncestor(tree, (node, _, ancestors) => {
      // A pair of Markdown fences parses, as three templates in a row.
      if (node.type === "TaggedTemplateExpression" && node.tag.type === "TemplateLiteral")
        throw Object.assign(new Error("Unexpected ```"), { loc: node.loc?.start });
      edits.push(...stepEdits(node));
      const waits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
      translated.awaits ||= waits && !ancestors.some(({ type }) => type.includes("Function"));
      if (node.type === "MetaProperty" && node.meta.name === "import")
        edits.push(replace(node, `${hooksName}.meta`));
      const required = requiredBy(node);
      if (required === undefined) return;
      translated.requires.push({ name: required.name, line: node.loc?.start.line });
      // A module may declare a `require` of its own.
      edits.push(replace(required.callee, `${hooksName}.require`));
    });
    return { ...translated, code: applyEdits(code, edits) };
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    return { message: messageOf(error).replace(/ \(\d+:\d+\)$/, ""), file: source.path, line: loc?.line };
  }
}

/** The watched form of a translated file, whose spots are numbered from `firstSpot`. */
export function translateWatched(
  path: string,
  { code, awaits }: Translated,
  firstSpot: number,
): WatchedModule {
  try {
    return watchModule(path, code, parse(code, awaits ? formerModule : script), firstSpot);
  } catch {
    // A file that nests too deeply for this still runs. It only has no spots.
    return { code, spots: [], edits: [] };
  }
}

export function isTyped({ path }: SourceFile): boolean {
  return /ts$/i.test(path);
}

function toCommonJs(file: SourceFile): { code: string; tree: Program } {
  const source = file.text.replace(/^#!/, "//");
  if (!isTyped(file) && !/\bimport\s*\(/.test(source)) {
    try {
      // Translating a script would make it strict, and a variable that was never declared an error.
      return { code: source, tree: parse(source, script) };
    } catch {
      // It is a module, or has an error that the translator reports too.
    }
  }
  const { code } = transform(source, {
    transforms: isTyped(file) ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true,
  });
  return { code, tree: parse(code, formerModule) };
}

function stepEdits(node: AnyNode): TextEdit[] {
  if (isLoop(node)) return [insert(node.body.start, `{${step};`), insert(node.body.end, "}")];
  switch (node.type) {
    case "CatchClause":
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      if (node.body.type === "BlockStatement") return [insert(afterDirectives(node.body), `;${step};`)];
      return [insert(node.body.start, `(${step},`), insert(node.body.end, ")")];
    default:
      return [];
  }
}

function requiredBy(node: AnyNode): { name: string; callee: AnyNode } | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
  const [argument] = node.arguments;
  if (node.callee.name !== "require" || argument?.type !== "Literal") return undefined;
  return { name: String(argument.value), callee: node.callee };
}
