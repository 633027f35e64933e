import { createContext, Script } from "node:vm";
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
  isSpent = false;
}

/** Deeper nodes are laid side by side, so that whoever walks a tree may recurse. */
const deepest = 300;
const pieceLength = 1000;

/** Backstops for what the parser does between two steps, which on some texts has no end. A page is 64 KB. */
const most = { seconds: 10, pages: 4096 };

// Only a script can be stopped in the middle of WebAssembly.
const [timed, callWork] = [createContext(), new Script("work()")];

const parsers = new Map<string, Parser>();

export async function parserFor({ id }: Grammar): Promise<Parser> {
  const wasm = (name: string): string => assetPath("similar", `${name}.wasm`);
  if (parsers.size === 0) {
    const wasmMemory = new WebAssembly.Memory({ initial: 512, maximum: most.pages });
    await Parser.init({ locateFile: () => wasm("web-tree-sitter"), printErr: () => {}, wasmMemory });
  }
  const parser = parsers.get(id) ?? new Parser().setLanguage(await Language.load(wasm(`tree-sitter-${id}`)));
  parsers.set(id, parser);
  return parser;
}

/** The tree of `text`, errors and all, or of as much of its start as the allowance covers. It throws at a backstop. */
export function parse(text: string, parser: Parser, allowance: Allowance): Syntax {
  // Once the steps are spent, the parser is told that the text ends.
  let end = text.length;
  const read = (at: number): string => {
    if (--allowance.steps < 0 && at < end) [end, allowance.isSpent] = [at, true];
    return text.slice(at, Math.min(at + pieceLength, end));
  };
  const progressCallback = (): void => void allowance.steps--;
  timed.work = () => parser.parse(read, null, { progressCallback });
  const tree = callWork.runInContext(timed, { timeout: 1000 * most.seconds }) as Tree;
  const [root, cursor] = [nodeOf("file", null, 0), tree.walk()];
  copyInto(root, cursor, text, allowance);
  cursor.delete();
  tree.delete();
  return root;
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
