/**
 * Puts calls to the host's `Watch` into a method. A cut adds no way out of a loop, which the verifier might refuse:
 * it answers the loop's own tests, so the program leaves as it would have in the end.
 */
import type { Spot } from "../../program.js";
import type { CompiledClass } from "../artifact.js";
import { findAttribute, type Member } from "../bytecode/class-file.js";
import type { Code } from "../bytecode/code.js";
import { type ConstantPool, tags } from "../bytecode/constant-pool.js";
import { encode, op } from "../bytecode/instructions.js";
import { splice } from "../bytecode/splice.js";
import { type Moves, withBlankFrame } from "../bytecode/stack-map.js";
import { hostPackage } from "../bytecode/stand-ins.js";
import { type Flow, isConditional, type Loop, type Node, wayTowardsExit } from "./flow.js";

export interface Method {
  source: CompiledClass;
  pool: ConstantPool;
  method: Member;
  code: Code;
  flow: Flow;
}

export interface Hooked {
  name: string;
  /** Of the code as it was. */
  flow: Flow;
  code: Code;
  moves: Moves;
  /** Where the new code returns zero, false or null. A constructor has no such place. */
  earlyReturn?: number;
}

type Splices = Map<number, { between: number[]; ahead: number[]; instead?: number[] }>;

/** Room for an edit, left ahead of each jump and before each place where two ways join. */
export const padding = [op.nop, op.nop, op.nop, op.nop];
const hookStack = 3;
const longestJump = 0x7fff;

/** Adds the method's spots to `spots`. */
export function addHooks(method: Method, spots: Spot[]): Hooked | undefined {
  const { code, flow } = method;
  const canReturn = !method.method.name.startsWith("<");
  const spliced = splice(code, flow.nodes, planHooks(method, spots, canReturn));
  if (spliced === undefined || spliced.code.bytes.length > longestJump) return undefined;
  const hooked = {
    name: method.method.name,
    flow,
    moves: spliced.moves,
    code: { ...spliced.code, maxStack: code.maxStack + hookStack },
  };
  return canReturn ? withEarlyReturn(hooked, method.method.descriptor) : hooked;
}

function planHooks({ source, pool, flow }: Method, spots: Spot[], canReturn: boolean): Splices {
  const splices: Splices = new Map(flow.nodes.map(({ at }) => [at, { between: [], ahead: [] }]));
  const add = (node: Node, where: "between" | "ahead", bytes: readonly number[]): unknown =>
    splices.get(node.at)?.[where].push(...bytes);
  const newSpot = (kind: Spot["kind"], line: number, does?: Spot["does"]): number =>
    spots.push({ kind, file: source.path, line, ...(does && { does }) }) - 1;
  const invoke = (name: string, descriptor: string, owner = `${hostPackage}Watch`): number[] =>
    encode(op.invokestatic, pool.addMember(tags.method, { owner, name, descriptor }));
  const hook = (name: string, spot: number, descriptor = "(I)V"): number[] => [
    ...encode(op.sipush, spot),
    ...invoke(name, descriptor),
  ];

  const first = flow.nodes.find(({ line }) => line > 0)?.line ?? 0;
  if (canReturn && flow.nodes[0])
    add(flow.nodes[0], "between", [
      ...hook("call", newSpot("function", first), "(I)Z"),
      ...encode(op.ifne, 0),
    ]);

  const loopSpots = new Map(flow.loops.map((loop) => [loop, newSpot("loop", lineOf(loop, source))]));
  for (const [{ head, body }, spot] of loopSpots) {
    add(head, "between", hook("begin", spot));
    for (const from of head.previous.filter((node) => !body.has(node) && node.at + node.length !== head.at))
      add(from, "ahead", hook("begin", spot));
    add(head, "ahead", hook("pass", spot));
  }

  const deeds = new Map(flow.nodes.flatMap((node) => deedOf(node, pool).map((does) => [node.line, does])));
  for (const [index, node] of flow.nodes.entries()) {
    const before = flow.nodes[index - 1];
    if (node.line > 0 && (node.isTarget || node.line !== before?.line || before.jumps.length > 0))
      add(node, "ahead", hook("line", newSpot("line", node.line, deeds.get(node.line))));

    const spliced = splices.get(node.at) ?? { between: [], ahead: [] };
    const [out, loop] = [wayTowardsExit(node), node.loop && loopSpots.get(node.loop)];
    if (out !== undefined && loop !== undefined) {
      const { opcode, convert } = onOneNumber(node.opcode);
      const leadsOut = [-1, 0, 1].find((value) => jumps(opcode, value) === (out === node.next[1])) ?? 0;
      add(node, "ahead", [...(convert ? invoke(...convert) : []), op.iconst0 + leadsOut]);
      add(node, "ahead", hook("test", loop, "(III)I"));
      spliced.instead = encode(opcode, 0);
    }
    // The long form, so that an edit can name any variable.
    if (node.opcode >= op.iload0 && node.opcode <= op.iload3)
      spliced.instead = [op.iload, node.opcode - op.iload0];
    if (isConditional(node) || node.opcode === op.goto) add(node, "ahead", padding);
    if (isJoin(node)) add(node, "between", padding);
  }
  // Code that nothing reaches would need a frame of its own.
  for (const node of flow.nodes) if (node.at > 0 && !fallsInto(node)) splices.get(node.at)?.between.splice(0);
  return splices;
}

/** Whether it is reached both by a jump and from the end of a statement. */
export function isJoin(node: Node): boolean {
  return node.isTarget && node.previous.some((from) => from.jumps.length === 0);
}

function fallsInto(node: Node): boolean {
  return node.previous.some(
    (from) => from.at + from.length === node.at && (from.jumps.length === 0 || isConditional(from)),
  );
}

/** The same test on a single number, and the method that makes that number. */
function onOneNumber(opcode: number): { opcode: number; convert?: [string, string, string?] } {
  const object = "Ljava/lang/Object;";
  if (opcode <= op.ifle) return { opcode };
  if (opcode <= op.ifIcmple)
    return { opcode: opcode - op.ifIcmpeq + op.ifeq, convert: ["compare", "(II)I", "java/lang/Integer"] };
  if (opcode <= op.ifAcmpne)
    return { opcode: opcode - op.ifAcmpeq + op.ifeq, convert: ["differ", `(${object}${object})I`] };
  return { opcode: opcode - op.ifnull + op.ifeq, convert: ["exists", `(${object})I`] };
}

function jumps(opcode: number, value: number): boolean {
  return [value === 0, value !== 0, value < 0, value >= 0, value > 0, value <= 0][opcode - op.ifeq] ?? false;
}

/** Ends the code with a return, and points the jump that `planHooks` left at its start there. */
function withEarlyReturn(hooked: Hooked, descriptor: string): Hooked {
  const { code } = hooked;
  const type = descriptor.charAt(descriptor.indexOf(")") + 1);
  const kind = Math.max(0, " JFDL".indexOf(type.replace("[", "L")));
  const zero = [op.iconst0, op.lconst0, op.fconst0, op.dconst0, op.aconstNull][kind] ?? op.iconst0;
  const earlyReturn = code.bytes.length;
  const bytes = Buffer.from([...code.bytes, ...(type === "V" ? [op.return] : [zero, op.ireturn + kind])]);
  const jump = 6;
  bytes.writeInt16BE(earlyReturn - jump, jump + 1);

  const name = "StackMapTable";
  const frames = { name, body: withBlankFrame(earlyReturn, findAttribute(code, name)?.body) };
  const attributes = [...code.attributes.filter((other) => other.name !== name), frames];
  return { ...hooked, earlyReturn, code: { ...code, bytes, attributes } };
}

/** The line of its `while` or `for`. `while (true)` leaves no instruction, so the compiler notes where those are. */
function lineOf({ head, body }: Loop, { endlessLoops }: CompiledClass): number {
  const inOrder = [...body].sort((one, other) => one.at - other.at);
  const opening = endlessLoops.findLast((line) => line <= head.line);
  if (opening !== undefined && head.previous.every((from) => body.has(from) || from.line < opening))
    return opening;
  const last = inOrder.at(-1);
  return last !== undefined && isConditional(last) ? last.line : head.line;
}

function deedOf({ opcode, operand }: Node, pool: ConstantPool): NonNullable<Spot["does"]>[] {
  if (opcode < op.invokevirtual || opcode > op.invokeinterface) return [];
  const { owner, name } = pool.member(operand);
  if (/Random|Draws$/.test(owner) || name === "shuffle") return ["draws"];
  return /Print(Stream|Writer)$/.test(owner) ? ["prints"] : [];
}
