import type { Crash, Exceptions } from "../outcome.js";

/** What Python raises by itself. Any other kind is the student's own, or one that a student picks to refuse an input. */
const accidents =
  /^(?:Attribute|EOF|FileNotFound|Import|Index|Key|ModuleNotFound|Name|NoScreen|OS|Overflow|Permission|Type|UnboundLocal|Unicode\w+|ZeroDivision)Error\b|^StopIteration\b/;
/** The words with which Python itself raises a ValueError or a RuntimeError. */
const pythonsWords =
  /empty range|empty sequence|is empty|sample larger|invalid literal|could not convert|not in list|values to unpack|must not be zero|math domain|changed size during|weights/i;

export const exceptions: Exceptions = {
  nameOf: (error) => /^[A-Za-z_]\w*(?=:|$)/.exec(error)?.[0],
  isDeliberate: (error) => !accidents.test(error) && !pythonsWords.test(error),
  needsScreen: (error) => error.startsWith("NoScreenError"),
  isTrace: (stderr) => /^Traceback \(most recent call last\):$/m.test(stderr),
  errorFirst(trace) {
    const lines = trace.slice(trace.lastIndexOf("Traceback (most")).split(/\r?\n/).slice(1);
    // The student's files go by their own paths, which are relative.
    const own = lines.flatMap((text) => {
      const [, file, line, name] = /^ {2}File "(?![/<]|\.\.|\w:)(.+)", line (\d+), in (.+)/.exec(text) ?? [];
      return file === undefined ? [] : `    at ${name} (${file}:${line})`;
    });
    return [lines.find((text) => /^\S/.test(text)) ?? "", ...own.reverse()].join("\n");
  },
};

/** Reads what py/_bigfish/plain.py prints of an exception that nothing caught. */
export function readUncaught(stderr: string): Crash | undefined {
  const [, ending, account] = /\nUncaught \((crashed|stack|memory)\) ([^]*)/.exec(stderr) ?? [];
  if (account === undefined) return undefined;
  const [error = "", ...lines] = account.trimEnd().split(/\r?\n\tat /);
  const frames = lines.flatMap((text) => {
    const [, line, name = "", place] = /^(\d+) (\S+) (.*)/.exec(text) ?? [];
    return place === undefined ? [] : [{ place, name, line: Number(line) }];
  });
  return { ending: ending as Crash["ending"], error, frames };
}
