import type { Writer } from "../hosted/wire.js";
import type { MainMethod } from "./artifact.js";
import type { Rewritten } from "./bytecode/rewrite.js";

/** Ends the host's set-up message, as Program.java reads it. */
export function addProgram(setup: Writer, main: MainMethod, program: Rewritten): void {
  setup.text(main.className).flag(main.takesArguments).flag(program.reusable).numbers(program.literals);
  setup.list(program.classes, ({ name, bytes }) => setup.text(name).bytes(bytes));
}
