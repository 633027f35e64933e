import type { ClassFile } from "./class-file.js";
import { readCode } from "./code.js";
import type { Reference } from "./constant-pool.js";
import { instructionsOf, op } from "./instructions.js";
import {
  extendedClasses,
  extendedConstructors,
  hostPackage,
  replacedClasses,
  replacedMethods,
} from "./stand-ins.js";

/** The student's classes, by the name in their class files. */
export type Classes = ReadonlyMap<string, ClassFile>;

const replacedClass = new RegExp(`(?:${Object.keys(replacedClasses).join("|")})(?=;|$)`, "g");

/** Points a class's randomness, clocks, sleeps, terminal and exits at the host. No instruction moves. */
export function redirect(file: ClassFile, classes: Classes): void {
  const rename = (name: string): string => hostPackage + replacedClasses[name];
  file.pool.replaceInText(replacedClass, rename);
  file.superName = file.superName.replace(replacedClass, rename);
  for (const member of [...file.fields, ...file.methods]) {
    member.descriptor = member.descriptor.replace(replacedClass, rename);
  }

  const subclasses = redirectConstructors(file);
  const madeStatic = redirectMethods(file, classes);
  file.superName = subclasses.get(file.superName) ?? file.superName;
  if (subclasses.size + madeStatic.size === 0) return;
  for (const method of file.methods) {
    const bytes = readCode(method, file.pool)?.bytes ?? Buffer.alloc(0);
    for (const { at, opcode, operand } of instructionsOf(bytes)) {
      const subclass = opcode === op.new && subclasses.get(file.pool.className(operand));
      if (subclass) bytes.writeUInt16BE(file.pool.addClass(subclass), at + 1);
      if (opcode === op.invokevirtual && madeStatic.has(operand)) bytes[at] = op.invokestatic;
    }
  }
}

/** Returns the stand-in for each class that is now made as one. */
function redirectConstructors({ pool }: ClassFile): Map<string, string> {
  const subclasses = new Map<string, string>();
  const constructors = pool.members().filter(({ name }) => name === "<init>");
  for (const [original, standIn] of Object.entries(extendedClasses)) {
    const used = constructors.filter(({ owner }) => owner === original);
    if (used.length === 0 || used.some(({ descriptor }) => !extendedConstructors.includes(descriptor)))
      continue;
    subclasses.set(original, hostPackage + standIn);
    for (const constructor of used)
      pool.replaceMethod(constructor.index, { ...constructor, owner: hostPackage + standIn });
  }
  return subclasses;
}

/** Returns the references that were to instance methods, and are now to static ones. */
function redirectMethods({ pool }: ClassFile, classes: Classes): Set<number> {
  const madeStatic = new Set<number>();
  for (const method of pool.members()) {
    const parameters = method.descriptor.slice(0, method.descriptor.indexOf(")") + 1);
    const standIn = replacedMethods[`${declarer(method, classes)}.${method.name}${parameters}`];
    if (standIn === undefined) continue;
    const { owner, name, descriptor = method.descriptor } = standIn;
    pool.replaceMethod(method.index, { owner: hostPackage + owner, name, descriptor });
    if (!standIn.takesReceiver) continue;
    pool.makeHandlesStatic(method.index);
    madeStatic.add(method.index);
  }
  return madeStatic;
}

/** In a subclass of Thread, `sleep(10)` names the subclass. */
function declarer(method: Reference, classes: Classes): string {
  const file = classes.get(method.owner);
  const declares = file?.methods.some(
    ({ name, descriptor }) => name === method.name && descriptor === method.descriptor,
  );
  return file === undefined || declares
    ? method.owner
    : declarer({ ...method, owner: file.superName }, classes);
}
