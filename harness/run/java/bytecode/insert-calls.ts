import { Reader, Writer } from "../../hosted/wire.js";
import type { Attribute } from "./class-file.js";
import type { Code } from "./code.js";
import { encode, type Instruction, op } from "./instructions.js";
import { type Moves, moveStackMap } from "./stack-map.js";

/** For a position in the code, the static `()V` methods to call on reaching it, by index in the constant pool. */
export type Calls = Map<number, number[]>;

/** Padded to four bytes, a call leaves the tables of later switch instructions aligned. */
const callBytes = 4;
const longestMethod = 0xffff;
const longestJump = 0x7fff;

/** The code with the calls put in, or nothing if it would then pass one of the JVM's limits. */
export function insertCalls(
  code: Code,
  instructions: readonly Instruction[],
  calls: Calls,
): Code | undefined {
  const added = (at: number): number => (calls.get(at)?.length ?? 0) * callBytes;
  const labels = new Map<number, number>();
  const writer = new Writer();
  let size = 0;
  for (const { at, length } of instructions) {
    labels.set(at, size);
    for (const method of calls.get(at) ?? []) writer.raw(encode(op.invokestatic, method)).byte(op.nop);
    writer.raw(code.bytes.subarray(at, at + length));
    size += added(at) + length;
  }
  if (size > longestMethod) return undefined;
  const label = (at: number): number => labels.get(at) ?? size;
  const moves: Moves = { label, instruction: (at) => label(at) + added(at) };

  const bytes = writer.contents();
  for (const { at, jumps } of instructions) {
    for (const { stored, width, target } of jumps) {
      const distance = label(target) - moves.instruction(at);
      if (width === 2 && Math.abs(distance) > longestJump) return undefined;
      bytes.writeIntBE(distance, moves.instruction(at) + stored - at, width);
    }
  }
  const handlers = code.handlers.map(({ start, end, handler, type }) => {
    return { start: label(start), end: label(end), handler: label(handler), type };
  });
  return {
    ...code,
    bytes,
    handlers,
    attributes: code.attributes.flatMap((old) => moveAttribute(old, moves)),
  };
}

/** Attributes that only debuggers and annotation readers use are dropped. */
function moveAttribute({ name, body }: Attribute, moves: Moves): Attribute[] {
  if (name === "StackMapTable") return [{ name, body: moveStackMap(body, moves) }];
  // A NullPointerException takes the name of the variable from the second table.
  if (name !== "LineNumberTable" && name !== "LocalVariableTable") return [];
  const reader = new Reader(body, 2);
  const writer = new Writer().raw(body.subarray(0, 2));
  while (reader.at < body.length) {
    const start = reader.short();
    writer.short(moves.label(start));
    if (name === "LineNumberTable") writer.raw(reader.raw(2));
    else writer.short(moves.label(start + reader.short()) - moves.label(start)).raw(reader.raw(6));
  }
  return [{ name, body: writer.contents() }];
}
