import { access, type ClassFile, type Member } from "./class-file.js";
import { readCode } from "./code.js";
import { type Instruction, instructionsOf, op } from "./instructions.js";
import type { Classes } from "./redirect.js";

export function isEnum(file: ClassFile | undefined): boolean {
  return file !== undefined && (file.flags & access.enum) !== 0;
}

/** Whether a method only helps to make an enum's constants. */
export function makesConstants(file: ClassFile, method: Member): boolean {
  return isEnum(file) && ["<clinit>", "<init>", "$values"].includes(method.name);
}

/**
 * The JDK remembers an enum's constants, so they cannot be made again for each run. They need not be, if
 * nothing in them can change and making them has no effect.
 */
export function hasFixedConstants(file: ClassFile, classes: Classes): boolean {
  const isFixed = ({ flags, descriptor }: Member): boolean =>
    (flags & access.final) !== 0 &&
    (/^(.|Ljava\/lang\/String;)$/.test(descriptor) || isEnum(classes.get(descriptor.slice(1, -1))));
  const makers = file.methods.filter((method) => makesConstants(file, method));
  return (
    file.fields.every((field) => field.flags & access.static || isFixed(field)) &&
    makers.every((method) => constantMaking(file, method).every((step) => isHarmless(step, file, classes)))
  );
}

/** A maker's instructions. In an initialiser, those after the array of constants is stored are the student's own. */
export function constantMaking(file: ClassFile, method: Member): Instruction[] {
  const all = instructionsOf(readCode(method, file.pool)?.bytes ?? Buffer.alloc(0));
  const last = all.findIndex(
    ({ opcode, operand }) => opcode === op.putstatic && file.pool.member(operand).name === "$VALUES",
  );
  return last < 0 ? all : all.slice(0, last + 1);
}

export function isConstantField(file: ClassFile, field: Member | undefined): boolean {
  return (
    isEnum(file) && field !== undefined && ((field.flags & access.enum) !== 0 || field.name === "$VALUES")
  );
}

function isHarmless({ opcode, operand, jumps }: Instruction, file: ClassFile, classes: Classes): boolean {
  if (jumps.length > 0 || opcode === op.invokedynamic) return false;
  const isStaticAccess = opcode === op.getstatic || opcode === op.putstatic;
  if (!isStaticAccess && (opcode < op.invokevirtual || opcode > op.invokeinterface)) return true;
  const { owner, name } = file.pool.member(operand);
  if (isStaticAccess)
    return (
      owner === file.name &&
      isConstantField(
        file,
        file.fields.find((field) => field.name === name),
      )
    );
  return (
    owner === "java/lang/Enum" || (isEnum(classes.get(owner)) && (name === "<init>" || name === "$values"))
  );
}
