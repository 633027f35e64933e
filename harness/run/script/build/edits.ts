import type { AnyNode } from "acorn";
import { hooksName } from "../artifact.js";
import { isLoop } from "./syntax.js";
import { insert, replace, type TextEdit } from "./text-edits.js";

/** What each operator is often written for. */
const otherOperators: Record<string, string[]> = {
  "<": ["<=", ">", ">="],
  "<=": ["<", ">="],
  ">": [">=", "<", "<="],
  ">=": [">", "<="],
  "===": ["!==", ">=", "<="],
  "==": ["!=", ">=", "<="],
  "!==": ["===", "<", ">"],
  "!=": ["==", "<", ">"],
  "+": ["-"],
  "-": ["+"],
  "&&": ["||"],
  "||": ["&&"],
};

/** The small changes to one node that could mend a beginner's slip. */
export function editsAt(node: AnyNode, ancestors: readonly AnyNode[], code: string): TextEdit[] {
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression": {
      const start = code.indexOf(node.operator, node.left.end);
      const range = { start, end: start + node.operator.length };
      return (otherOperators[node.operator] ?? []).map((other) => replace(range, other));
    }
    case "Literal":
      return otherValues(node.value, code).map((value) => replace(node, ` ${JSON.stringify(value)}`));
    case "IfStatement":
      return ["true||", "false&&"].map((fixed) => insert(node.test.start, fixed));
    case "ExpressionStatement":
      return "directive" in node || code.startsWith(hooksName, node.start)
        ? []
        : [insert(node.start, "if(0)")];
    case "BlockStatement": {
      if (ancestors.at(-2)?.type !== "IfStatement") return [];
      const holder = ancestors.findLast((other) => isLoop(other) || other.type.includes("Function"));
      const ways = holder !== undefined && isLoop(holder) ? ["break", "continue", "return"] : ["return"];
      return ways.map((way) => insert(node.end - 1, `;${way};`));
    }
    default:
      return [];
  }
}

function otherValues(value: unknown, code: string): unknown[] {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") return [...new Set([value - 1, value + 1, -value || 1])];
  if (typeof value !== "string" || value.length !== 1) return [];
  const letters = new Set(Array.from(code.matchAll(/["'](\w)["']/g), ([, letter]) => letter));
  return [...letters].filter((letter) => letter !== value).slice(0, 3);
}
