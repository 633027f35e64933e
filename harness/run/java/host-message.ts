import type { SourceFile } from "../../files/source-file.js";
import type { Writer } from "../hosted/wire.js";
import type { CompiledClass, MainMethod } from "./artifact.js";
import type { Rewritten } from "./bytecode/rewrite.js";

/** Ends the host's set-up message, as Program.java reads it. */
export function addProgram(
  setup: Writer,
  main: MainMethod,
  program: Rewritten,
  data: readonly SourceFile[] = [],
): void {
  setup.text(main.className).flag(main.takesArguments).flag(program.reusable).numbers(program.literals);
  addClasses(setup, program.classes);
  setup.list(data, ({ path, text }) => setup.text(path).text(text));
}

/** As Classes.java reads them. */
export function addClasses(
  message: Writer,
  classes: readonly Pick<CompiledClass, "name" | "bytes">[],
): Writer {
  return message.list(classes, ({ name, bytes }) => message.text(name).bytes(bytes));
}
