import { Reader } from "../../hosted/wire.js";
import { findAttribute } from "../bytecode/class-file.js";
import type { Code } from "../bytecode/code.js";
import type { ConstantPool } from "../bytecode/constant-pool.js";
import { type Instruction, instructionsOf, op } from "../bytecode/instructions.js";
import { hostPackage } from "../bytecode/stand-ins.js";

/** An instruction, with its line and the ways in and out of it. */
export interface Node extends Instruction {
  line: number;
  /** Where it may go next. A jump's target comes last. */
  next: Node[];
  previous: Node[];
  /** Whether a jump lands on it. */
  isTarget: boolean;
  /** The innermost loop that it is in. */
  loop?: Loop;
}

export interface Loop {
  head: Node;
  body: Set<Node>;
}

/** A method's control flow. */
export interface Flow {
  nodes: Node[];
  /** Outer loops come before those inside them. */
  loops: Loop[];
}

export function flowOf(code: Code, pool: ConstantPool): Flow {
  const lines = linesOf(code);
  let line = 0;
  const nodes = instructionsOf(code.bytes).map((instruction): Node => {
    line = lines.get(instruction.at) ?? line;
    return { ...instruction, line, next: [], previous: [], isTarget: false };
  });
  const byPosition = new Map(nodes.map((node) => [node.at, node]));
  for (const [index, node] of nodes.entries()) {
    const targets = node.jumps.flatMap(({ target }) => byPosition.get(target) ?? []);
    node.next = [...(goesOn(node, pool) ? nodes.slice(index + 1, index + 2) : []), ...targets];
    for (const target of targets) target.isTarget = true;
    for (const next of node.next) next.previous.push(node);
  }

  const loops = nodes.filter((node) => node.previous.some(({ at }) => at >= node.at)).map(loopFrom);
  for (const loop of loops) for (const node of loop.body) node.loop = loop;
  return { nodes, loops };
}

export function isConditional({ opcode }: Instruction): boolean {
  return (opcode >= op.ifeq && opcode < op.goto) || opcode === op.ifnull || opcode === op.ifnonnull;
}

/** The way on from a test that leaves its loop, unless that is to throw. */
export function wayOut(node: Node): Node | undefined {
  const outside = isConditional(node)
    ? node.next.find((next) => node.loop?.body.has(next) === false)
    : undefined;
  let last = outside;
  while (last?.jumps.length === 0 && last.next[0] !== undefined) last = last.next[0];
  return last?.opcode === op.athrow ? undefined : outside;
}

/** All that can come back to the head without passing it. */
function loopFrom(head: Node): Loop {
  const body = new Set([head, ...head.previous.filter(({ at }) => at > head.at)]);
  for (const node of body) {
    if (node !== head) for (const earlier of node.previous) if (earlier.at > head.at) body.add(earlier);
  }
  return { head, body };
}

function goesOn(node: Node, pool: ConstantPool): boolean {
  const { opcode, operand, jumps } = node;
  if (jumps.length > 0) return isConditional(node);
  if (opcode !== op.invokestatic) return opcode !== op.athrow && (opcode < op.ireturn || opcode > op.return);
  const { owner, name } = pool.member(operand);
  return owner !== `${hostPackage}Exits` || name !== "exit";
}

/** By the position at which each begins. */
function linesOf(code: Code): Map<number, number> {
  const reader = new Reader(findAttribute(code, "LineNumberTable")?.body ?? Buffer.alloc(2));
  return new Map(reader.list(() => [reader.short(), reader.short()], reader.short()));
}
