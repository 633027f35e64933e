import { readFileSync } from "node:fs";
import { Language, Parser, type Tree, type TreeCursor } from "web-tree-sitter";
import { assetPath } from "../../files/package-paths.js";
import { type Grammar, type Kind, kindOf } from "./grammars.js";

/** A node of a syntax tree, without its trimmings. */
export interface Syntax {
  type: string;
  kind: Kind | undefined;
  /** Its role in its parent: `name`, `condition`, `body`. */
  field: string | null;
  /** Of a leaf. */
  text: string;
  start: number;
  children: Syntax[];
}

/** What may still be spent on one program. It is counted, so the result is the same at any load. */
export class Allowance {
  nodes = 200_000;
  /** Hundreds of the parser's operations, and pieces of text that it asks for. */
  steps = 12_000;
  /** A backstop, since recovering from errors can make single steps slow. */
  readonly deadline = performance.now() + 10_000;
  isSpent = false;
}

/** Deeper nodes are laid side by side, so that whoever walks a tree may recurse. */
const deepest = 300;
const pieceLength = 1000;

const parsers = new Map<Grammar, Promise<Parser>>();
let runtime: Promise<void> | undefined;

/** The tree of `text`, errors and all, or of as much of its start as the allowance covers. */
export async function parse(text: string, grammar: Grammar, allowance: Allowance): Promise<Syntax> {
  const opening = parsers.get(grammar) ?? openParser(grammar);
  parsers.set(grammar, opening);
  const parser = await opening;
  const root = nodeOf("file", null, 0);
  const tree = treeOf(text, parser, allowance);
  if (tree === null) {
    parser.reset();
    allowance.isSpent = true;
    return root;
  }
  const cursor = tree.walk();
  copyInto(root, cursor, text, allowance);
  cursor.delete();
  tree.delete();
  return root;
}

async function openParser({ id }: Grammar): Promise<Parser> {
  const wasm = (name: string): string => assetPath("similar", `${name}.wasm`);
  await (runtime ??= Parser.init({ locateFile: () => wasm("web-tree-sitter") }));
  return new Parser().setLanguage(await Language.load(readFileSync(wasm(`tree-sitter-${id}`))));
}

/** Once the steps are spent, the parser is told that the text ends, and so gives a tree of what it has read. */
function treeOf(text: string, parser: Parser, allowance: Allowance): Tree | null {
  let end = text.length;
  const read = (at: number): string => {
    if (--allowance.steps < 0 && at < end) [end, allowance.isSpent] = [at, true];
    return text.slice(at, Math.min(at + pieceLength, end));
  };
  const progressCallback = (): boolean => (allowance.steps--, performance.now() > allowance.deadline);
  return parser.parse(read, null, { progressCallback });
}

function copyInto(root: Syntax, cursor: TreeCursor, text: string, allowance: Allowance): void {
  const parents: Syntax[] = [];
  while (--allowance.nodes >= 0) {
    const type = cursor.nodeType;
    const kind = kindOf(type);
    if (kind !== "trimming") {
      const node = nodeOf(type, cursor.currentFieldName, cursor.startIndex);
      const isInner = kind !== "text" && cursor.gotoFirstChild();
      if (!isInner) node.text = text.slice(node.start, cursor.endIndex);
      (parents[Math.min(parents.length, deepest) - 1] ?? root).children.push(node);
      if (isInner) {
        parents.push(node);
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) return;
      parents.pop();
    }
  }
  allowance.isSpent = true;
}

function nodeOf(type: string, field: string | null, start: number): Syntax {
  return { type, kind: kindOf(type), field, text: "", start, children: [] };
}
