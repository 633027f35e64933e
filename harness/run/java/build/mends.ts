import type { SourceFile } from "../../../files/source-file.js";
import type { Diagnostic } from "../../language.js";
import { bareCode } from "../../repair/bare-code.js";
import { missingLastBrace, surplus } from "../../repair/file-ends.js";
import { cutShort, missingMark, missingQuote } from "../../repair/punctuation.js";
import { type Mend, mendAt } from "../../repair/slip.js";
import { outline } from "./outline.js";

const opening =
  /^[ \t]*(?:(?:package|import|public|final|abstract|class|interface|enum|record|static|void)\s|@[A-Z])/m;

const member = /^(?:public|private|protected|static)\s/;

/** The standard classes that a beginner uses, by package. */
const standardClasses = Object.entries({
  "java.util": `ArrayDeque ArrayList Arrays BitSet Collection Collections Comparator Date Deque EnumMap EnumSet HashMap
    HashSet InputMismatchException Iterator LinkedHashMap LinkedHashSet LinkedList List Locale Map NoSuchElementException
    Objects Optional PriorityQueue Queue Random Scanner Set SplittableRandom Stack StringJoiner StringTokenizer TreeMap
    TreeSet Vector`,
  "java.io": `BufferedReader BufferedWriter Console File FileNotFoundException FileReader FileWriter IOException
    InputStream InputStreamReader OutputStreamWriter PrintStream PrintWriter Serializable`,
  "java.util.concurrent": "ThreadLocalRandom TimeUnit",
  "java.util.function": "BiConsumer BiFunction BiPredicate Consumer Function Predicate Supplier",
  "java.util.stream": "Collectors IntStream Stream",
  "java.nio.file": "Files Path Paths",
  "java.security": "SecureRandom",
  "java.awt": "Point",
}).map(([home, names]) => ({ home, names: names.split(/\s+/) }));

/** It goes by javac's codes, which outlast its wording. */
export function mendsFor({ code = "", message }: Diagnostic, file: SourceFile, offset: number): Mend[] {
  const outside = surplus(file, offset, opening);
  if (outside.length > 0) return outside;
  if (code === "compiler.err.premature.eof") return missingLastBrace(file);
  if (code.startsWith("compiler.err.illegal.start.of"))
    return (member.test(file.text.slice(offset)) ? missingLastBrace : cutShort)(file, offset);
  if (/^compiler\.err\.unclosed\.(str|char)\.lit$/.test(code)) return missingQuote(file, offset);
  if (/^compiler\.err\.(cant\.resolve|doesnt\.exist)/.test(code)) return missingImports(file, offset);
  if (!code.startsWith("compiler.err.expected")) return [];
  // The marks are quoted in any language that javac speaks.
  const marks = [...message.matchAll(/'(.)'/g)].map(([, mark = ""]) => mark);
  return missingMark(file, offset, marks);
}

/** All that one package lacks is one slip, since one import with a `*` would mend it. */
function missingImports(file: SourceFile, offset: number): Mend[] {
  const code = bareCode(file);
  // In `Map.Entry`, javac points at the dot.
  const start =
    code[offset] === "."
      ? offset - (/\w{0,40}$/.exec(code.slice(0, offset).slice(-40))?.[0].length ?? 0)
      : offset;
  const [name = ""] = /^\w+/.exec(code.slice(start)) ?? [];
  const found = standardClasses.find(({ names }) => names.includes(name));
  if (found === undefined) return [];

  // An import with a `*` gives way to the student's own classes, and to their other imports.
  const statement = `import ${found.home}.*;`;
  const at = outline(file).packagePrefix === "" ? 0 : code.indexOf(";") + 1;
  const text = file.text.slice(0, at) + (at === 0 ? `${statement} ` : ` ${statement}`) + file.text.slice(at);
  const problem = (place: string): string => `${name} is used on ${place}, but is not imported.`;
  return code.includes(statement) ? [] : [mendAt(file, start, problem, `\`${statement}\` was added`, text)];
}
