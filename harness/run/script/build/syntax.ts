import type { AnyNode, BlockStatement } from "acorn";

type Loop = Extract<AnyNode, { type: `${"While" | "DoWhile" | "For" | "ForIn" | "ForOf"}Statement` }>;

export function isLoop(node: AnyNode): node is Loop {
  return /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type);
}

/** Where a statement can be put at the start of a block. */
export function afterDirectives({ start, body }: BlockStatement): number {
  return body.findLast((statement) => "directive" in statement)?.end ?? start + 1;
}
