import type { Compiled } from "./compiler-process.js";
import type { Novelty } from "./newer-syntax.js";

type CompileError = Compiled["errors"][number];

const lists = "List ArrayList Vector Stack";
const ends = "getFirst getLast addFirst addLast removeFirst removeLast reversed";

/** What has been added since 11 to the classes that a beginner uses. */
const methods: [since: number, owners: string, names: string][] = [
  [12, "String", "indent transform"],
  [12, "Collectors", "teeing"],
  [15, "String", "formatted stripIndent translateEscapes"],
  [15, "StringBuilder StringBuffer CharSequence", "isEmpty"],
  [15, "Math", "absExact"],
  [16, "Stream", "toList mapMulti mapMultiToInt mapMultiToLong mapMultiToDouble"],
  [16, "IntStream LongStream DoubleStream", "mapMulti"],
  [17, "Random SecureRandom SplittableRandom ThreadLocalRandom", "nextExponential"],
  [18, "Math", "ceilDiv ceilMod divideExact floorDivExact ceilDivExact"],
  [
    19,
    "HashMap LinkedHashMap HashSet LinkedHashSet",
    "newHashMap newLinkedHashMap newHashSet newLinkedHashSet",
  ],
  [21, `${lists} LinkedHashSet TreeSet SortedSet NavigableSet`, ends],
  [21, "LinkedList Deque ArrayDeque TreeMap SortedMap NavigableMap", "reversed"],
  [21, "LinkedHashMap", "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast reversed"],
  [21, "LinkedHashMap TreeMap", "sequencedKeySet sequencedValues sequencedEntrySet"],
  [21, "StringBuilder StringBuffer", "repeat"],
  [21, "String", "splitWithDelimiters"],
  [21, "Math", "clamp"],
  [24, "Stream", "gather"],
  [25, "Math", "powExact"],
];

const classes: [since: number, names: string][] = [
  [17, "RandomGenerator RandomGeneratorFactory HexFormat"],
  [21, "SequencedCollection SequencedSet SequencedMap"],
  [24, "Gatherer Gatherers"],
  [25, "IO"],
];

/** Java 17 gave Random bounded forms of methods that it had. */
const boundedDraw =
  /^no suitable method found for (nextInt)\(int,int\)\n\s*method java\.util\.Random\.|^method (next(?:Double|Float|Long|Gaussian)) in class java\.util\.Random .*\n.*\n\s*found:\s+(?:,?(?:int|long|float|double)){1,2}\n/;

const staticInInner =
  /^compiler\.err\.(icls\.cant\.have\.static\.decl|enums\.must\.be\.static|local\.enum|static\.declaration\.not\.allowed\.in\.inner\.classes)$/;

/** What a later release of Java has, if that is what `error` misses. Our javac always speaks English. */
export function noveltyBehind({ code, message, offset }: CompileError): Novelty | undefined {
  if (staticInInner.test(code))
    return { what: "a static member or an enum in an inner scope", since: 16, offset };
  const draw = boundedDraw.exec(message);
  if (draw) return { what: `Random.${draw[1] ?? draw[2]} with a range`, since: 17, offset };

  const [, kind, name = ""] = /^\s*symbol:\s+(\w+) (?:<.*?>)?(\w+)/m.exec(message) ?? [];
  const [, owner = ""] =
    /^\s*location: (?:class|interface|variable \S+ of type) java\.[a-z.]+(\w+)/m.exec(message) ?? [];
  const has = (words: string, word: string): boolean => words.split(" ").includes(word);
  const [since] =
    (kind === "method"
      ? methods.find(([, owners, names]) => has(owners, owner) && has(names, name))
      : classes.find(([, names]) => has(names, name))) ?? [];
  if (since === undefined) return undefined;
  return { what: kind === "method" ? `${owner}.${name}` : `the class ${name}`, since, offset };
}
