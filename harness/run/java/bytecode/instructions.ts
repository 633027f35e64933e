/** The opcodes that rewriting reads or writes (JVM specification, chapter 6). */
export const op = {
  nop: 0,
  aconstNull: 1,
  iconstM1: 2,
  iconst0: 3,
  iconst5: 8,
  lconst0: 9,
  fconst0: 11,
  dconst0: 14,
  bipush: 16,
  sipush: 17,
  ldc: 18,
  iload: 21,
  iload0: 26,
  iload3: 29,
  pop: 87,
  pop2: 88,
  iadd: 96,
  isub: 100,
  iinc: 132,
  ifeq: 153,
  ifne: 154,
  ifle: 158,
  ifIcmpeq: 159,
  ifIcmple: 164,
  ifAcmpeq: 165,
  ifAcmpne: 166,
  goto: 167,
  tableswitch: 170,
  lookupswitch: 171,
  ireturn: 172,
  return: 177,
  getstatic: 178,
  putstatic: 179,
  getfield: 180,
  invokevirtual: 182,
  invokespecial: 183,
  invokestatic: 184,
  invokeinterface: 185,
  invokedynamic: 186,
  new: 187,
  athrow: 191,
  wide: 196,
  ifnull: 198,
  ifnonnull: 199,
  gotoW: 200,
};

export interface Instruction {
  at: number;
  opcode: number;
  length: number;
  /** Its first two operand bytes, which for most that have them are an index in the constant pool. */
  operand: number;
  /** Where each of its jump distances is stored, in how many bytes, and where the jump lands. */
  jumps: { stored: number; width: 2 | 4; target: number }[];
}

/** The first opcode, last opcode and length of each run of instructions that are longer than a byte. */
const longer = [
  [16, 16, 2], [17, 17, 3], [18, 18, 2], [19, 20, 3], [21, 25, 2], [54, 58, 2], [132, 132, 3], [153, 168, 3],
  [169, 169, 2], [178, 184, 3], [185, 186, 5], [187, 187, 3], [188, 188, 2], [189, 189, 3], [192, 193, 3],
  [197, 197, 4], [198, 199, 3], [200, 201, 5],
] as const; // prettier-ignore

const lengths = new Uint8Array(256).fill(1);
for (const [first, last, length] of longer) lengths.fill(length, first, last + 1);

export function instructionsOf(code: Buffer): Instruction[] {
  const instructions: Instruction[] = [];
  for (let at = 0; at < code.length;) {
    const instruction = decode(code, at);
    instructions.push(instruction);
    at += instruction.length;
  }
  return instructions;
}

/** An instruction with one two-byte operand. */
export function encode(opcode: number, operand: number): number[] {
  return [opcode, operand >> 8, operand & 0xff];
}

function decode(code: Buffer, at: number): Instruction {
  const opcode = code.readUInt8(at);
  const length = opcode === op.wide ? (code[at + 1] === op.iinc ? 6 : 4) : (lengths[opcode] ?? 1);
  const operand = length > 2 ? code.readUInt16BE(at + 1) : 0;
  const instruction: Instruction = { at, opcode, length, operand, jumps: [] };
  const jump = (stored: number, width: 2 | 4): unknown =>
    instruction.jumps.push({ stored, width, target: at + code.readIntBE(stored, width) });

  if ((opcode >= op.ifeq && opcode <= op.goto) || opcode === op.ifnull || opcode === op.ifnonnull)
    jump(at + 1, 2);
  if (opcode === op.gotoW) jump(at + 1, 4);
  if (opcode === op.tableswitch || opcode === op.lookupswitch) {
    const table = (at + 4) & ~3;
    const first = code.readInt32BE(table + 4);
    const isRange = opcode === op.tableswitch;
    const [count, stride] = isRange ? [code.readInt32BE(table + 8) - first + 1, 4] : [first, 8];
    jump(table, 4);
    for (let index = 0; index < count; index++) jump(table + 12 + index * stride, 4);
    instruction.length = table + (isRange ? 12 : 8) + count * stride - at;
  }
  return instruction;
}
