import { Reader, Writer } from "../../hosted/wire.js";
import type { Attribute } from "./class-file.js";
import type { Code } from "./code.js";
import { type Instruction, op } from "./instructions.js";
import { type Moves, moveStackMap } from "./stack-map.js";

/** What to put in at one instruction. None of it may jump, so the verifier needs no new frames. */
export interface Splice {
  /** Runs only when the instruction before falls through. */
  between?: readonly number[];
  /** Runs however the instruction is reached. */
  ahead?: readonly number[];
  /** Takes its place. A jump must stay a jump of the same length. */
  instead?: readonly number[];
}

const longestMethod = 0xffff;
const longestJump = 0x7fff;

/** The code with the splices, by position, put in; or nothing if it would then pass one of the JVM's limits. */
export function splice(
  code: Code,
  instructions: readonly Instruction[],
  splices: ReadonlyMap<number, Splice>,
): { code: Code; moves: Moves } | undefined {
  const [labels, starts] = [new Map<number, number>(), new Map<number, number>()];
  const writer = new Writer();
  for (const { at, opcode, length } of instructions) {
    const { between, ahead, instead } = splices.get(at) ?? {};
    if (between) writer.raw(between);
    labels.set(at, writer.length);
    if (ahead) writer.raw(ahead);
    // A switch's table is aligned to four bytes.
    const isSwitch = opcode === op.tableswitch || opcode === op.lookupswitch;
    while (isSwitch && (writer.length - at) % 4 !== 0) writer.byte(op.nop);
    starts.set(at, writer.length);
    writer.raw(instead ?? code.bytes.subarray(at, at + length));
  }
  const bytes = writer.contents();
  if (bytes.length > longestMethod) return undefined;
  const label = (at: number): number => labels.get(at) ?? bytes.length;
  const moves: Moves = { label, instruction: (at) => starts.get(at) ?? bytes.length };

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
  const attributes = code.attributes.flatMap((old) => moveAttribute(old, moves));
  return { code: { ...code, bytes, handlers, attributes }, moves };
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
