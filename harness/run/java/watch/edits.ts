import type { ConstantPool } from "../bytecode/constant-pool.js";
import { initialiser } from "../bytecode/fresh-statics.js";
import { encode, op } from "../bytecode/instructions.js";
import { hostPackage } from "../bytecode/stand-ins.js";
import { isConditional, type Node, wayOut } from "./flow.js";
import { type Hooked, isJoin, padding } from "./hooks.js";

/** Bytes to write over a method's hooked code. The verifier refuses some, which then simply mend nothing. */
export interface Overwrite {
  line: number;
  at: number;
  added: number[];
  odds?: number;
}

/** How many other variables, constants or fields are tried in the place of one. */
const mostAlternatives = 3;
/** Another operand or a dropped statement seldom mends. A static field's numbers are used far from their line, which so draws no suspicion. */
const [longOdds, shortOdds] = [3, 0.2];
/** By a comparison's place in `==`, `!=`, `<`, `>=`, `>`, `<=`: the others that it is often written for. */
const otherComparisons = [[1, 3, 5], [0, 2, 4], [3, 5, 4], [2, 4, 5], [5, 3, 2], [4, 2, 3]]; // prettier-ignore

/** The small changes that could mend a beginner's slip. `siblings` are all the methods of its class. */
export function editsOf(method: Hooked, siblings: readonly Hooked[], pool: ConstantPool): Overwrite[] {
  const nodes = method.flow.nodes.filter(({ line }) => line > 0);
  const operands = siblings.flatMap((sibling) => operandsOf(sibling, pool));
  return [
    ...nodes.filter(isConditional).flatMap((node) => otherTests(node, method)),
    ...nodes
      .flatMap((node) => otherNumbers(node, method))
      .map((edit) => (method.name === initialiser ? { ...edit, odds: shortOdds } : edit)),
    ...operands.filter((operand) => operand.method === method).flatMap((own) => otherOperands(own, operands)),
    ...nodes.flatMap((node) => waysOnward(node, method)),
    ...droppedStatements(nodes, method, pool),
  ];
}

/** Another comparison, always, or never. */
function otherTests(node: Node, { code, moves }: Hooked): Overwrite[] {
  const { line } = node;
  const at = moves.instruction(node.at);
  const opcode = code.bytes.readUInt8(at);
  const first = opcode <= op.ifle ? op.ifeq : op.ifIcmpeq;
  const isOnNumbers = opcode <= op.ifIcmple;
  const negated = opcode >= op.ifnull ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
  // A test for zero is most often on a boolean, which has no order.
  const isOrdered = isOnNumbers && node.opcode !== op.ifeq && node.opcode !== op.ifne;
  const others = isOrdered
    ? (otherComparisons[opcode - first] ?? []).map((place) => first + place)
    : [negated];
  const discard = opcode >= op.ifIcmpeq && opcode <= op.ifAcmpne ? op.pop2 : op.pop;
  return [
    ...others.map((other) => ({ line, at, added: [other] })),
    ...[op.ifeq, op.ifne].map((fixed) => ({ line, at: at - 2, added: [discard, op.iconst0, fixed] })),
  ];
}

/** One more, one less, or the other sign. */
function otherNumbers({ at: old, opcode, line }: Node, { code, moves }: Hooked): Overwrite[] {
  const at = moves.instruction(old);
  const instead = (offset: number, values: number[]): Overwrite[] =>
    values.map((value) => ({ line, at: at + offset, added: [value & 0xff] }));
  if (opcode === op.iadd || opcode === op.isub) return instead(0, [op.iadd + op.isub - opcode]);
  if (opcode === op.iinc) return instead(2, [-code.bytes.readInt8(at + 2)]);
  if (opcode === op.bipush && code.bytes.readInt8(at + 1) < 32)
    return instead(1, [code.bytes.readInt8(at + 1) - 1, code.bytes.readInt8(at + 1) + 1]);
  if (opcode < op.iconstM1 || opcode > op.iconst5) return [];
  const near = new Set([opcode - 1, opcode + 1, 2 * op.iconst0 - opcode]);
  return instead(
    0,
    [...near].filter((other) => other !== opcode && other >= op.iconstM1 && other <= op.iconst5),
  );
}

/** A variable, character, string or field that an instruction names. Those of one `family` can swap. */
interface Operand extends Overwrite {
  method: Hooked;
  family: string;
}

function operandsOf(method: Hooked, pool: ConstantPool): Operand[] {
  const { flow, code, moves } = method;
  return flow.nodes.flatMap((node) => {
    const at = moves.instruction(node.at);
    const opcode = code.bytes.readUInt8(at);
    const operand = (family: string, length = 1): Operand[] =>
      node.line > 0
        ? [
            {
              method,
              family,
              line: node.line,
              at: at + 1,
              added: [...code.bytes.subarray(at + 1, at + 1 + length)],
            },
          ]
        : [];
    if (opcode === op.iload) return operand("variable");
    if (opcode === op.bipush || opcode === op.ldc) return operand(`constant ${opcode}`);
    if (opcode !== op.getstatic && opcode !== op.getfield) return [];
    const { owner, descriptor } = pool.member(node.operand);
    return owner.startsWith("java/") ? [] : operand(`${opcode} ${owner} ${descriptor}`, 2);
  });
}

/** The nearest others of its family. */
function otherOperands(own: Operand, all: readonly Operand[]): Overwrite[] {
  const isKin = ({ family, method }: Operand): boolean =>
    family === own.family && (family !== "variable" || method === own.method);
  const kin = all
    .filter(isKin)
    .sort((one, other) => Math.abs(one.line - own.line) - Math.abs(other.line - own.line));
  const others = new Map(kin.map(({ added }) => [added.join(), added]));
  others.delete(own.added.join());
  return [...others.values()]
    .slice(0, mostAlternatives)
    .map((added) => ({ line: own.line, at: own.at, added, odds: longOdds }));
}

/** A `break`, `continue` or `return` at the end of a block. */
function waysOnward(node: Node, { flow, moves, earlyReturn }: Hooked): Overwrite[] {
  const last = node.previous.find((from) => from.jumps.length === 0);
  if (last === undefined || (!isJoin(node) && node.opcode !== op.goto)) return [];
  const at = (isJoin(node) ? moves.label(node.at) : moves.instruction(node.at)) - padding.length;
  const [inner, outer] = flow.loops
    .filter(({ body }) => body.has(last))
    .reverse()
    .map((loop) => flow.nodes.filter((other) => other.loop === loop));
  const lastTarget = (nodes: readonly Node[] = []): Node | undefined =>
    nodes.findLast(({ isTarget }) => isTarget);
  // Only forwards: a jump back could pass by the step that ends a hang.
  const targets = [inner?.map(wayOut).find(Boolean), lastTarget(inner), lastTarget(outer)]
    .flatMap((target) => (target?.isTarget && target.at > node.at ? moves.label(target.at) : []))
    .concat(earlyReturn ?? []);
  return targets.map((target) => ({
    line: last.line,
    at,
    added: [op.iconst0, ...encode(op.ifeq, target - at - 1)],
  }));
}

/** Each stretch of one line that has no branch in it. Steps stay, so that an edit cannot hang uncounted. */
function droppedStatements(nodes: readonly Node[], { moves }: Hooked, pool: ConstantPool): Overwrite[] {
  const isStep = ({ opcode, operand }: Node): boolean =>
    opcode === op.invokestatic && pool.member(operand).owner === `${hostPackage}Steps`;
  const stretches: Node[][] = [];
  for (const node of nodes) {
    const open = stretches.at(-1);
    const last = open?.at(-1);
    if (node.opcode === op.goto || isStep(node)) stretches.push([]);
    else if (last?.line === node.line && last.jumps.length === 0 && !node.isTarget) open?.push(node);
    else stretches.push([node]);
  }
  return stretches.flatMap((stretch) => {
    const [first, last] = [stretch[0], stretch.at(-1)];
    if (!first || !last || last.jumps.length > 0 || last.next.length === 0) return [];
    const at = moves.instruction(first.at);
    const length = moves.instruction(last.at) + last.length - at;
    return { line: first.line, at, added: new Array<number>(length).fill(op.nop), odds: longOdds };
  });
}
