import type { SourceFile } from "../../files/source-file.js";
import { codeOf, isCpp } from "./recipes.js";

/** What it takes to build, as plain C, a program that was written for another compiler. */
export interface StandIns {
  /** The headers and functions that it stands in for. */
  names: string[];
  /** The headers to add, by name. `stand-ins.h` is read before each source. */
  headers: Record<string, string>;
}

const nothing = "(...) bigfish_nothing(0, ##__VA_ARGS__)";

/** Each is the text of a macro after its name. Names in one key are alike. */
const macros: Record<string, string> = {
  "getch _getch getche _getche": "() bigfish_key()",
  "kbhit _kbhit": "() 1",
  clrscr: '() system("clear")',
  "Sleep delay Beep gotoxy textcolor textbackground": nothing,
  "GetStdHandle SetConsoleTextAttribute SetConsoleOutputCP SetConsoleCP SetConsoleTitle": nothing,
  "HANDLE DWORD WORD BOOL errno_t": " int",
  "STD_OUTPUT_HANDLE CP_UTF8 FALSE FOREGROUND_RED FOREGROUND_GREEN FOREGROUND_BLUE FOREGROUND_INTENSITY":
    " 0",
  TRUE: " 1",
  GetTickCount: "() ((unsigned)time(NULL) * 1001)",
  "strupr _strupr": "(text) bigfish_recase(text, toupper)",
  "strlwr _strlwr": "(text) bigfish_recase(text, tolower)",
  "stricmp _stricmp strcmpi _strcmpi": " __builtin_strcasecmp",
  scanf_s: "(...) bigfish_scan(NULL, __VA_ARGS__)",
  sscanf_s: " bigfish_scan",
  gets_s: " bigfish_line",
  fpurge: "(stream) (bigfish_purge(stream), 0)",
  printf_s: " printf",
  sprintf_s: " snprintf",
  strcpy_s: '(to, size, from) (snprintf(to, size, "%s", from), 0)',
  strcat_s: "(to, size, from) (strcat(to, from), 0)",
};

const foreignHeader =
  /^[ \t]*#[ \t]*include[ \t]*[<"](conio\.h|windows\.h|dos\.h|cstd(?:io|lib|int|bool)|c(?:string|time|ctype|math|limits))[>"]/gim;

export function standInsFor(sources: readonly SourceFile[]): StandIns | undefined {
  const code = sources.map(codeOf).join("\n");
  const included = sources.flatMap(({ text }) =>
    Array.from(text.matchAll(foreignHeader), ([, name = ""]) => name),
  );
  const missing = [...new Set(included)].filter((name) => !sources.some(({ path }) => path.endsWith(name)));
  const needed = Object.entries(macros)
    .flatMap(([names, text]) => names.split(" ").map((name) => ({ name, text })))
    // Without windows.h, a missing TRUE or DWORD is the program's own slip.
    .filter(({ name }) => (missing.length > 0 || /[a-z]/.test(name)) && isLeftToLibrary(name, code));
  const cpp = sources.some(isCpp) ? cppHabits(code) : [];
  if (missing.length + needed.length + cpp.length === 0) return undefined;

  const lines = [
    '#include "functions.h"',
    ...needed.map(({ name, text }) => `#define ${name}${text}`),
    ...cpp,
  ];
  const others = missing.map(
    (name) => [name, name.includes(".") ? "" : `#include <${name.slice(1)}.h>\n`] as const,
  );
  return {
    names: [...missing, ...needed.map(({ name }) => name)],
    headers: { ...Object.fromEntries(others), "stand-ins.h": `${lines.join("\n")}\n` },
  };
}

function isLeftToLibrary(name: string, code: string): boolean {
  const use = /[a-z]/.test(name) && !name.endsWith("_t") ? `\\b${name}\\s*\\(` : `\\b${name}\\b`;
  const definition = `\\b${name}\\s*\\([^;{}()]*\\)\\s*\\{|#\\s*define\\s+${name}\\b|\\b(typedef|enum)\\b[^;]*\\b${name}\\b`;
  return new RegExp(use).test(code) && !new RegExp(definition).test(code);
}

/** A C++ compiler lets C do without `stdbool.h` and the word `struct`. */
function cppHabits(code: string): string[] {
  const tags = new Set(Array.from(code.matchAll(/\bstruct\s+(\w+)\s*\{/g), ([, tag]) => tag));
  return [
    "#include <stdbool.h>",
    "#define nullptr NULL",
    ...(/\busing\s+namespace\b/.test(code) ? ["#define using typedef", "#define namespace int"] : []),
    ...Array.from(tags, (tag) => `typedef struct ${tag} ${tag};`),
  ];
}
