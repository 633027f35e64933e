import type { ConstantPool } from "./constant-pool.js";
import { type Instruction, op } from "./instructions.js";

/** What shows a window, or makes a part of one. Colours, points and the like need no screen. */
const windowCalls = [
  /^javax\/swing\/J\w+\.(<init>|show)/,
  /^java\/awt\/(Frame|Window|(File)?Dialog|Panel|Canvas|Button|Label|Text(Area|Field))\.<init>/,
  /^(javax\/swing\/SwingUtilities|java\/awt\/EventQueue)\.invoke/,
  /^javax\/swing\/UIManager\.setLookAndFeel/,
];

/** The instructions that need a screen, in a class that is not ready to find none. */
export function windowsOpened(instructions: readonly Instruction[], pool: ConstantPool): Instruction[] {
  const opening = instructions.filter(({ opcode, operand }) => {
    if (opcode !== op.invokespecial && opcode !== op.invokestatic) return false;
    const { owner, name } = pool.member(operand);
    return windowCalls.some((call) => call.test(`${owner}.${name}`));
  });
  return opening.length > 0 && pool.texts().includes("java/awt/HeadlessException") ? [] : opening;
}
