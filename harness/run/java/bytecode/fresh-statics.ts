/**
 * Each run must start from fresh static state. Loading the classes again gives that, but throws away their
 * compiled code. So a class with static state gets a method that, on its first use in each run, clears its
 * fields and runs its initialiser again: just when the JVM would have initialised it.
 */
import { Writer } from "../../hosted/wire.js";
import { access, type ClassFile, findAttribute, type Member } from "./class-file.js";
import { type Code, readCode, writeCode } from "./code.js";
import { constantMaking, hasFixedConstants, isConstantField, isEnum } from "./constant-enums.js";
import { tags } from "./constant-pool.js";
import { encode, op } from "./instructions.js";
import { reaches, startsThreads } from "./reaches.js";
import type { Classes } from "./redirect.js";
import { hostPackage } from "./stand-ins.js";

export const refresher = "bigfish$refresh";
export const initialiser = "bigfish$initialise";

const ours = access.static | access.synthetic;
const zeroes: Record<string, number> = {
  L: op.aconstNull,
  "[": op.aconstNull,
  J: op.lconst0,
  F: op.fconst0,
  D: op.dconst0,
};

/** Threads could race to refresh a class, reflection could pass it by, and an interface's fields must stay final. */
export function canRefresh(classes: Classes): boolean {
  const files = [...classes.values()];
  if (startsThreads(files) || reaches(files).includes("reflection")) return false;
  return files.every((file) => {
    if (file.flags & access.interface) return !hasState(file, classes);
    return !isEnum(file) || hasFixedConstants(file, classes);
  });
}

export function hasState(file: ClassFile | undefined, classes: Classes): boolean {
  if (file === undefined) return false;
  if (stateOf(file).length > 0 || hasState(classes.get(file.superName), classes)) return true;
  const original = originalInitialiser(file);
  if (original === undefined) return false;
  const length = readCode(original, file.pool)?.bytes.length ?? 0;
  return constantsEnd(file, original) < length - 1;
}

export function addRefresher(file: ClassFile, refreshesSuper: boolean): void {
  const { pool } = file;
  const own = (tag: number, name: string, descriptor: string): number =>
    pool.addMember(tag, { owner: file.name, name, descriptor });
  const call = (owner: string, name: string): number[] =>
    encode(op.invokestatic, pool.addMember(tags.method, { owner, name, descriptor: "()V" }));
  const thisRun = pool.addMember(tags.field, {
    owner: `${hostPackage}Steps`,
    name: "runNumber",
    descriptor: "I",
  });
  const lastRun = own(tags.field, "bigfish$run", "I");

  const refresh = [...encode(op.getstatic, thisRun), ...encode(op.putstatic, lastRun)];
  for (const field of stateOf(file)) {
    field.flags &= ~access.final;
    const zero = zeroes[field.descriptor.charAt(0)] ?? op.iconst0;
    refresh.push(zero, ...encode(op.putstatic, own(tags.field, field.name, field.descriptor)));
  }
  if (refreshesSuper) refresh.push(...call(file.superName, refresher));
  if (splitInitialiser(file)) refresh.push(...call(file.name, initialiser));

  const test = [...encode(op.getstatic, thisRun), ...encode(op.getstatic, lastRun)];
  const bytes = [...test, ...encode(op.ifIcmpeq, 3 + refresh.length), ...refresh, op.return];
  const sameFrameAtEnd = new Writer()
    .short(1)
    .byte(251)
    .short(bytes.length - 1)
    .contents();
  const attributes = [{ name: "StackMapTable", body: sameFrameAtEnd }];
  addMethod(file, refresher, {
    maxStack: 2,
    maxLocals: 0,
    bytes: Buffer.from(bytes),
    handlers: [],
    attributes,
  });
  file.fields.push({ flags: ours | access.private, name: "bigfish$run", descriptor: "I", attributes: [] });
}

/** Moves the initialiser to a method that can be called again. The making of an enum's constants stays behind. */
function splitInitialiser(file: ClassFile): boolean {
  const original = originalInitialiser(file);
  const code = original && readCode(original, file.pool);
  if (original === undefined || code === undefined) return false;
  const end = constantsEnd(file, original);
  addMethod(file, initialiser, { ...code, bytes: Buffer.from(code.bytes).fill(op.nop, 0, end) });
  const bytes = Buffer.from([...code.bytes.subarray(0, end), op.return]);
  writeCode(original, { ...code, bytes, handlers: [], attributes: [] }, file.pool);
  return true;
}

function constantsEnd(file: ClassFile, original: Member): number {
  const last = file.superName === "java/lang/Enum" ? constantMaking(file, original).at(-1) : undefined;
  return last ? last.at + last.length : 0;
}

function stateOf(file: ClassFile): Member[] {
  return file.fields.filter(
    (field) =>
      field.flags & access.static && !findAttribute(field, "ConstantValue") && !isConstantField(file, field),
  );
}

function originalInitialiser(file: ClassFile): Member | undefined {
  return file.methods.find(({ name }) => name === "<clinit>");
}

function addMethod(file: ClassFile, name: string, code: Code): void {
  const method: Member = { flags: ours | access.public, name, descriptor: "()V", attributes: [] };
  writeCode(method, code, file.pool);
  file.methods.push(method);
}
