import type { MainMethod } from "../artifact.js";
import { access, type ClassFile, type Member } from "../bytecode/class-file.js";

const withArguments = "([Ljava/lang/String;)V";
/** From this release on, main need not be public or static, nor take arguments. */
export const firstWithInstanceMain = 25;

/** The method that the java command would start, among a file's classes by name. */
export function findMain(
  classes: Map<string, ClassFile>,
  entryName: string,
  feature: number,
): MainMethod | undefined {
  const mains = [...classes].flatMap(([className, file]) =>
    file.methods
      .filter((method) => canStart(method, feature))
      .map((method) => ({
        main: { className, takesArguments: method.descriptor === withArguments },
        rank:
          4 * Number(className.split(".").at(-1) === entryName) +
          2 * Number((file.flags & access.public) !== 0 && !className.includes("$")) +
          Number(method.descriptor === withArguments),
      })),
  );
  return mains.sort((one, other) => other.rank - one.rank)[0]?.main;
}

function canStart({ name, descriptor, flags }: Member, feature: number): boolean {
  if (name !== "main" || flags & access.private) return false;
  if (feature >= firstWithInstanceMain) return descriptor === withArguments || descriptor === "()V";
  return descriptor === withArguments && (flags & access.public) !== 0 && (flags & access.static) !== 0;
}
