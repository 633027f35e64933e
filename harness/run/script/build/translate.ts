import { type AnyNode, type BlockStatement, type Options, parse, type Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { transform } from "sucrase";
import { messageOf } from "../../../files/input-error.js";
import type { SourceFile } from "../../../files/source-file.js";
import type { Diagnostic } from "../../language.js";
import { hooksName } from "../artifact.js";

export interface Translated {
  code: string;
  awaits: boolean;
  requires: { name: string; line?: number }[];
}

/** Replaces the text from `start` to `end`, which for an insertion are the same. */
interface Edit {
  start: number;
  end: number;
  text: string;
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
    const edits: Edit[] = [];
    fullAncestor(tree, (node, _, ancestors) => {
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

function toCommonJs({ path, text }: SourceFile): { code: string; tree: Program } {
  const source = text.replace(/^#!/, "//");
  const isTyped = /ts$/i.test(path);
  if (!isTyped && !/\bimport\s*\(/.test(source)) {
    try {
      // Translating a script would make it strict, and a variable that was never declared an error.
      return { code: source, tree: parse(source, script) };
    } catch {
      // It is a module, or has an error that the translator reports too.
    }
  }
  const { code } = transform(source, {
    transforms: isTyped ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true,
  });
  return { code, tree: parse(code, formerModule) };
}

function stepEdits(node: AnyNode): Edit[] {
  switch (node.type) {
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return [insert(node.body.start, `{${step};`), insert(node.body.end, "}")];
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

function afterDirectives({ start, body }: BlockStatement): number {
  return body.findLast((statement) => "directive" in statement)?.end ?? start + 1;
}

function requiredBy(node: AnyNode): { name: string; callee: AnyNode } | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
  const [argument] = node.arguments;
  if (node.callee.name !== "require" || argument?.type !== "Literal") return undefined;
  return { name: String(argument.value), callee: node.callee };
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function replace({ start, end }: AnyNode, text: string): Edit {
  return { start, end, text };
}

/** The walk meets inner nodes first, and the sort keeps that order, so brackets that close together nest. */
function applyEdits(code: string, edits: Edit[]): string {
  let edited = "";
  let done = 0;
  for (const { start, end, text } of edits.sort(
    (one, other) => one.start - other.start || one.end - other.end,
  )) {
    edited += code.slice(done, start) + text;
    done = end;
  }
  return edited + code.slice(done);
}
