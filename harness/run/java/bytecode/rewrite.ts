import { access, type ClassFile, type Member, readClass, writeClass } from "./class-file.js";
import type { CompiledClass } from "../artifact.js";
import { type Code, readCode, writeCode } from "./code.js";
import { isEnum, makesConstants } from "./constant-enums.js";
import { tags } from "./constant-pool.js";
import { addRefresher, canRefresh, hasState, initialiser, refresher } from "./fresh-statics.js";
import { encode, type Instruction, instructionsOf, op } from "./instructions.js";
import { redirect } from "./redirect.js";
import { type Splice, splice } from "./splice.js";
import { hostPackage } from "./stand-ins.js";
import { windowsOpened } from "./windows.js";

/** A program made ready for the host. */
export interface Rewritten {
  classes: CompiledClass[];
  /** Whether the classes refresh their own static state, so that they need loading only once. */
  reusable: boolean;
  /** Every whole number written in the program, sorted: a generator seeded with one is not steered. */
  literals: number[];
}

const shortestLiterals = [-1, 0, 1, 2, 3, 4, 5];

/** Makes a program steerable, counts its steps, and gives each run fresh static state. */
export function rewrite(compiled: readonly CompiledClass[], mayReuse = true): Rewritten {
  const files = compiled.map((original) => ({ original, file: readClass(original.bytes) }));
  const classes = new Map(files.map(({ file }) => [file.name, file]));
  const reusable = mayReuse && canRefresh(classes);
  const stateful = new Set(
    [...classes.keys()].filter((name) => reusable && hasState(classes.get(name), classes)),
  );
  const literals = new Set(shortestLiterals);

  for (const { file } of files) {
    redirect(file, classes);
    if (stateful.has(file.name)) addRefresher(file, stateful.has(file.superName));
    for (const value of file.pool.wholeNumbers()) literals.add(value);
    for (const method of file.methods) {
      const code = readCode(method, file.pool);
      const runsOnce = reusable && (makesConstants(file, method) || method.name === "<clinit>");
      if (code === undefined || runsOnce || method.name === refresher) continue;
      const instructions = instructionsOf(code.bytes);
      for (const value of pushedNumbers(code, instructions)) literals.add(value);
      const moved = splice(code, instructions, planCalls(file, method, code, instructions, stateful));
      if (moved) writeCode(method, moved.code, file.pool);
      // A method too long to take more calls is left to the CPU limit, but it must not see stale state.
      else if (stateful.size > 0) return rewrite(compiled, false);
    }
  }
  return {
    classes: files.map(({ original, file }) => ({ ...original, bytes: writeClass(file) })),
    reusable,
    literals: [...literals].sort((one, other) => one - other),
  };
}

function planCalls(
  file: ClassFile,
  method: Member,
  code: Code,
  instructions: readonly Instruction[],
  stateful: ReadonlySet<string>,
): Map<number, Splice> {
  const { pool, name: self } = file;
  const calls = new Map<number, Set<number>>();
  const add = (at: number, owner: string, name: string): void => {
    const index = pool.addMember(tags.method, { owner, name, descriptor: "()V" });
    calls.set(at, (calls.get(at) ?? new Set<number>()).add(index));
  };

  const loops = instructions.flatMap(({ at, jumps }) => jumps.filter(({ target }) => target <= at));
  // A finally block can guard its own first instruction, so a step there would catch its own error for ever.
  const catches = code.handlers.filter(({ type }) => type !== 0);
  // The JDK calls an enum's `values` once for all runs, which must not make the first run's count differ.
  const entry = isEnum(file) && method.name === "values" ? [] : [0];
  for (const at of [
    ...entry,
    ...loops.map(({ target }) => target),
    ...catches.map(({ handler }) => handler),
  ]) {
    add(at, `${hostPackage}Steps`, "step");
  }

  for (const { at } of windowsOpened(instructions, pool)) add(at, `${hostPackage}Desktop`, "openWindow");

  const isFirstUse = (method.flags & access.static) !== 0 || method.name === "<init>";
  if (stateful.has(self) && isFirstUse && method.name !== initialiser) add(0, self, refresher);
  for (const { at, opcode, operand } of stateful.size > 0 ? instructions : []) {
    const isStaticAccess = opcode === op.getstatic || opcode === op.putstatic;
    const used = isStaticAccess
      ? pool.member(operand).owner
      : opcode === op.new
        ? pool.className(operand)
        : self;
    // An enum's constant outlives a run, so its instance methods can be the first use of its class.
    if (stateful.has(used) && (used !== self || (isStaticAccess && isEnum(file)))) add(at, used, refresher);
  }
  return new Map(
    [...calls].map(([at, methods]) => [
      at,
      { ahead: [...methods].flatMap((index) => encode(op.invokestatic, index)) },
    ]),
  );
}

function pushedNumbers({ bytes }: Code, instructions: readonly Instruction[]): number[] {
  return instructions
    .filter(({ opcode }) => opcode === op.bipush || opcode === op.sipush)
    .map(({ at, length }) => bytes.readIntBE(at + 1, length - 1));
}
