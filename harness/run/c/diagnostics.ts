import { posix } from "node:path";
import type { SourceFile } from "../../files/source-file.js";
import type { Diagnostic } from "../language.js";

const mostShown = 10;
const compilerError = /^(.+?):(\d+):(?:(\d+):)? (?:fatal )?error: (.*)$/;
const linkerError =
  /^(?:\S*ld\S*: )?(?:(.+?):(\d+): )?.*?((?:undefined reference to|multiple definition of) [^;]*)/;

/** The compiler's and the linker's errors, each at the student's line where it has one. */
export function readDiagnostics(messages: string, sources: readonly SourceFile[]): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  for (const text of messages.split("\n").map((whole) => whole.slice(0, 1000))) {
    const compiling = compilerError.exec(text);
    const linking = compiling ? null : linkerError.exec(text);
    const message = compiling?.[4] ?? linking?.[3];
    if (message === undefined) continue;
    const [, path, line] = compiling ?? linking ?? [];
    const file = path === undefined ? undefined : findSource(path, sources);
    const column = compiling?.[3] === undefined ? undefined : Number(compiling[3]);
    const diagnostic = file === undefined ? { message } : { message, file, line: Number(line), column };
    found.set(`${file}:${line}:${message}`, diagnostic);
  }
  if (found.size > 0) return [...found.values()].slice(0, mostShown);
  return messages.trim() === "" ? [] : [{ message: messages.trim().slice(0, 1000) }];
}

/** The source that a tool's path names: the tool may have run in any of the hand-in's folders. */
export function findSource(toolPath: string, sources: readonly SourceFile[]): string | undefined {
  const named = `/${posix.normalize(toolPath)}`;
  const paths = sources.map(({ path }) => path).sort((one, other) => other.length - one.length);
  return paths.find((path) => named.endsWith(`/${path}`)) ?? paths.find((path) => `/${path}`.endsWith(named));
}
