import type { Grammar } from "./grammars.js";
import type { Syntax } from "./parse.js";

// Padding is code that makes no difference to what a program works out. It is found by names alone, with no scopes.

/** Functions that are called without being named. */
const calledForUs = /^(main|toString|equals|hashCode|compareTo|compare|run|constructor|__\w+__)$/;
const never = /^(false|False|0)$/;

/** Each round may lay bare more: a variable that only an emptied `if` looked at. */
const rounds = 3;

/** Each takes out more: prints and branches that never run; variables that are never used; such functions. */
export const prunings = ["prints", "variables", "functions"] as const;

export type Pruning = (typeof prunings)[number];

export function prune(files: Syntax[], grammar: Grammar, pruning: Pruning): void {
  const functions = new Set(files.flatMap((file) => functionsIn(file).map(nameIn)));
  const printing = new Set<Syntax>();
  for (const file of files) dropIdle(file, grammar, functions, printing);
  if (pruning === "prints") return;
  for (let round = 0; round < rounds; round++) {
    const unused = unusedIn(files, functions, pruning === "variables");
    if (!files.map((file) => sweep(file, unused, printing)).includes(true)) return;
  }
}

/** Gives whether it held a print. A loop that prints is kept when it is left empty: it is the shape of the output. */
function dropIdle(node: Syntax, grammar: Grammar, functions: Set<string>, printing: Set<Syntax>): boolean {
  let prints = false;
  node.children = node.children.filter((child) => {
    if (neverRuns(child)) return false;
    if (child.kind === "statement") {
      if (child.children.every(({ kind }) => kind === "text")) return false;
      if (grammar.prints.test(openingOf(child))) {
        prints = true;
        // The program's own functions may be called from nowhere else.
        child.children = callsIn(child, functions);
        return child.children.length > 0;
      }
    }
    prints = dropIdle(child, grammar, functions, printing) || prints;
    return true;
  });
  if (prints && node.kind === "loop") printing.add(node);
  return prints;
}

function neverRuns({ kind, type, children }: Syntax): boolean {
  if (kind !== "branch" && type !== "while_statement") return false;
  const condition = children.find(({ field }) => field === "condition");
  const leaves = condition ? leavesOf(condition, 2) : [];
  return never.test(leaves.join(" ")) && !children.some(({ field }) => field === "alternative");
}

/** Functions and writes to variables whose names nothing reads that is itself used. */
function unusedIn(files: Syntax[], functions: Set<string>, keepsFunctions: boolean): Set<Syntax> {
  const read = new Set<string>();
  const waiting = new Map<string, Syntax[]>();
  const unused = new Set<Syntax>();
  const used = [...files];
  const visit = (node: Syntax): void => {
    if (node.kind === "name" && !read.has(node.text)) {
      read.add(node.text);
      for (const giver of waiting.get(node.text) ?? []) if (unused.delete(giver)) used.push(giver);
    }
    for (const child of node.children) {
      // The name of a class is no use of its constructor.
      if (node.kind === "class" && child.field === "name") continue;
      const names = child.kind === "function" && keepsFunctions ? [] : namesGivenBy(child, functions);
      if (names.length === 0 || names.some((name) => read.has(name))) visit(child);
      else {
        unused.add(child);
        for (const name of names) if (!waiting.get(name)?.push(child)) waiting.set(name, [child]);
      }
    }
  };
  for (const node of used) visit(node);
  return unused;
}

/** The names that a node defines or writes to, if that is all that it does. */
function namesGivenBy(node: Syntax, functions: Set<string>): string[] {
  const { kind, children } = node;
  if (kind === "function") return [nameIn(node)].filter((name) => !calledForUs.test(name));
  const write = kind === "statement" && children[0]?.kind === "assignment" ? children[0] : undefined;
  if (write === undefined && kind !== "declaration") return [];
  const names = write
    ? [write.children.find(({ text }) => text !== "++" && text !== "--")].map((to) =>
        to?.kind === "name" ? to.text : "",
      )
    : children.filter((part) => part.kind === "declarator" || isNaming(part)).map(nameIn);
  return names.includes("") || callsIn(node, functions).length > 0 ? [] : names;
}

/** Gives whether it took anything out. */
function sweep(node: Syntax, unused: Set<Syntax>, printing: Set<Syntax>): boolean {
  let hasSwept = false;
  const kept = node.children.filter((child) => {
    if (unused.has(child)) return false;
    hasSwept = sweep(child, unused, printing) || hasSwept;
    return !(isHollow(child) && !printing.has(child));
  });
  hasSwept ||= kept.length < node.children.length;
  node.children = kept;
  return hasSwept;
}

/** A branch, a loop or a class with nothing left in it. */
function isHollow({ kind, children }: Syntax): boolean {
  if (kind !== "branch" && kind !== "loop" && kind !== "class") return false;
  return children.filter(({ field }) => /^(body|consequence|alternative)$/.test(field ?? "")).every(isEmpty);
}

function isEmpty({ kind, type, children }: Syntax): boolean {
  return type === "else" || (kind === "block" && children.every(isEmpty));
}

function nameIn(node: Syntax): string {
  if (node.kind === "name") return node.text;
  const part = node.children.find(isNaming);
  return part ? nameIn(part) : "";
}

function isNaming({ field }: Syntax): boolean {
  return field === "name" || field === "declarator";
}

function functionsIn(node: Syntax): Syntax[] {
  return node.kind === "function" ? [node] : node.children.flatMap(functionsIn);
}

/** The outermost calls of the program's own functions. */
function callsIn(node: Syntax, functions: Set<string>): Syntax[] {
  if (node.kind === "call") {
    const callee = node.children.find(({ field }) => field === "name" || field === "function");
    const name = callee?.kind === "name" ? callee : callee?.children.at(-1);
    if (name?.kind === "name" && functions.has(name.text)) return [node];
  }
  return node.children.flatMap((child) => callsIn(child, functions));
}

/** `System.out.println(`: what a statement calls first, or else nothing. */
function openingOf({ children: [call] }: Syntax): string {
  if (call?.kind !== "call") return "";
  const callee = call.children.filter(({ field }) => field !== "arguments");
  return `${callee.flatMap((part) => leavesOf(part, 5)).join("")}(`;
}

function leavesOf(node: Syntax, most: number, leaves: string[] = []): string[] {
  if (node.text !== "") leaves.push(node.text);
  for (const child of node.children) if (leaves.length < most) leavesOf(child, most, leaves);
  return leaves;
}
