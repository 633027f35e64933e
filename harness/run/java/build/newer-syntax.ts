import { bareCode, commentOrLiteral, leftOpen } from "../../repair/bare-code.js";
import { firstWithInstanceMain } from "./find-main.js";
import type { Outline } from "./outline.js";

/** Something that a program uses, and the release of Java that first had it other than as a preview. */
export interface Novelty {
  /** It follows "uses": "a text block". */
  what: string;
  since: number;
  /** In characters, from the start of its file. */
  offset: number;
}

const type = String.raw`[A-Z][\w$.]{0,99}(?:<[^;{}()]{0,99}>)?(?:\[\])*`;
const label = String.raw`[\w$.-]{1,99}`;

/** None of these is valid in an older release, and none is a likely slip. */
const forms: [since: number, what: string, pattern: string][] = [
  [14, "a switch expression", String.raw`(?:[=(,]|\breturn)\s*switch\s*\(`],
  [14, "a switch with arrows", String.raw`\b(?:case\s[^:;{}]{1,200}|default\s*)->`],
  [14, "a case with several labels", String.raw`\bcase\s+${label}(?:\s*,\s*${label})+\s*:`],
  [16, "a record", String.raw`\brecord\s+[A-Z][\w$]*\s*[(<]`],
  [16, "a pattern in instanceof", String.raw`\binstanceof\s+(?:final\s+)?${type}\s+[a-zA-Z_$]`],
  [17, "a sealed class", String.raw`\bsealed\s+(?:\w+\s+){0,3}(?:class|interface)\b`],
  [
    21,
    "a pattern in a switch",
    String.raw`\bcase\s+(?:null\b|${type}\s+(?!default\b)[\w$]+\s*(?:->|:|when\b))`,
  ],
  [21, "a record pattern", String.raw`\b(?:instanceof|case)\s+${type}\s*\(\s*[\w$.]+[\s(]+[\w$]`],
  [22, "an unnamed variable", String.raw`[\w>\]]\s+_\s*[=:,)]|[(,]\s*_\s*(?:->|[,)])`],
  [25, "a module import", String.raw`\bimport\s+module\s+\w`],
];

/** The forms in a file that are newer than `release`. An older javac cannot name them: it sees only bad syntax. */
export function newerSyntax(file: Outline, release: number): Novelty[] {
  const code = bareCode(file);
  // After a stray brace, main is outside its class too.
  const isCompact = file.mains.includes("") && leftOpen(code, "{}") === 0;
  const block = [...file.text.matchAll(commentOrLiteral(file))].find(([text]) =>
    /^"""[ \t\r]*\n[^]*"""$/.test(text),
  );
  return [
    ...forms.map(([since, what, pattern]) => ({ what, since, offset: code.search(new RegExp(pattern)) })),
    { what: "a text block", since: 15, offset: block?.index ?? -1 },
    {
      what: "a main method with no class around it",
      since: firstWithInstanceMain,
      offset: isCompact ? code.search(/\bvoid\s+main\b/) : -1,
    },
  ].filter(({ since, offset }) => since > release && offset >= 0);
}
