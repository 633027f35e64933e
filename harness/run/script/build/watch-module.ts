import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Spot } from "../../program.js";
import { hooksName, type WatchedModule } from "../artifact.js";
import { editsAt } from "./edits.js";
import { afterDirectives, isLoop } from "./syntax.js";
import { applyEdits, insert, type TextEdit } from "./text-edits.js";

const watch = `${hooksName}.watch`;

/** The form of a translated module that tells the host's `Watch` of each spot. No line moves. */
export function watchModule(file: string, code: string, tree: Program, firstSpot: number): WatchedModule {
  const spots: Spot[] = [];
  const spot = (kind: Spot["kind"], node: AnyNode): number => {
    const does = kind === "line" ? deedOf(code.slice(node.start, node.end)) : undefined;
    return firstSpot + spots.push({ kind, file, line: lineOf(node), ...(does && { does }) }) - 1;
  };

  // Of two hooks that begin together, the outer one goes first. Of two that end together, it goes last.
  const [openings, closings]: [TextEdit[], TextEdit[]] = [[], []];
  const wrap: Wrap = ({ start, end }, opening, closing = "") => {
    openings.push(insert(start, opening));
    closings.push(insert(end, closing));
  };
  const marks = new Map<TextEdit, { line: number; change: TextEdit }>();
  fullAncestor(tree, (node, _, ancestors) => {
    addHooks(node, ancestors, spot, wrap);
    for (const change of editsAt(node, ancestors, code)) {
      const line = change.start === node.end - 1 ? (node.loc?.end.line ?? 0) : lineOf(node);
      marks.set(insert(change.start, ""), { line, change });
    }
  });

  const edits: WatchedModule["edits"] = [];
  const hooked = applyEdits(code, [...closings, ...openings.reverse(), ...marks.keys()], (edit, at) => {
    const { line, change } = marks.get(edit) ?? {};
    if (line && change) edits.push({ line, at, removed: change.end - change.start, added: change.text });
  });
  return { code: hooked, spots, edits };
}

type Wrap = (range: { start: number; end: number }, opening: string, closing?: string) => void;

function addHooks(
  node: AnyNode,
  ancestors: readonly AnyNode[],
  spot: (kind: Spot["kind"], node: AnyNode) => number,
  wrap: Wrap,
): void {
  const line = (of: AnyNode): string => `${watch}.line(${spot("line", of)})`;
  const parent = ancestors.at(-2);

  if (isLoop(node)) {
    const loop = spot("loop", node);
    wrap(node.body, `{if(${watch}.pass(${loop}))break;`, "}");
    // A label must stay on its loop.
    const outermost =
      ancestors.findLastIndex((other) => other !== node && other.type !== "LabeledStatement") + 1;
    wrap(ancestors[outermost] ?? node, `{${watch}.begin(${loop});`, "}");
  } else if (
    node.type === "FunctionDeclaration" ||
    node.type === "FunctionExpression" ||
    node.type === "ArrowFunctionExpression"
  ) {
    const call = `${watch}.call(${spot("function", node)})`;
    const { body } = node;
    if (body.type !== "BlockStatement") wrap(body, `(${call}?void 0:(${line(body)},`, "))");
    else wrap({ start: afterDirectives(body), end: body.end }, `;if(${call})return;`);
  } else if (node.type === "ConditionalExpression" || node.type === "LogicalExpression") {
    for (const arm of node.type === "LogicalExpression" ? [node.right] : [node.consequent, node.alternate])
      wrap(arm, `(${line(arm)},`, ")");
  } else if (isStep(node)) {
    const isListed =
      parent?.type === "BlockStatement" ||
      parent?.type === "Program" ||
      parent?.type === "SwitchStatement" ||
      parent?.type === "SwitchCase";
    if (isListed) wrap(node, `;${line(node)};`);
    else if (parent?.type === "IfStatement") wrap(node, `{${line(node)};`, "}");
    else if (parent !== undefined && isLoop(parent) && parent.body === node) wrap(node, `${line(node)};`);
  }
}

function isStep(node: AnyNode): boolean {
  if ("directive" in node) return false;
  return /^(VariableDeclaration|(Expression|If|Return|Switch|Break|Continue)Statement)$/.test(node.type);
}

function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 0;
}

/** By a statement's first line. */
function deedOf(statement: string): Spot["does"] {
  const [text = ""] = statement.slice(0, 300).split("\n");
  if (/\brandom(Int)?\b/.test(text)) return "draws";
  return /\bconsole\.|\bstdout\b/.test(text) ? "prints" : undefined;
}
