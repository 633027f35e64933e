import { decodeWindows1252 } from "../../files/legacy-encodings.js";

const token = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|[^]/gi;
/** Groups that hold no text of the document's. */
const hidden = new Set(["*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "header", "footer"]);
const characters = new Map(
  Object.entries({
    ...{ par: "\n", line: "\n", "\n": "\n", tab: "\t", "~": " ", "\\": "\\", "{": "{", "}": "}" },
    ...{ lquote: "‘", rquote: "’", ldblquote: "“", rdblquote: "”", endash: "–", emdash: "—", _: "-" },
  }),
);

/** The text of an RTF document. Where it can, each line stays on the line of the file that it was on. */
export function plainTextOf(rtf: string): string {
  const outer: (typeof group)[] = [];
  /** `standIns` is how many characters follow a Unicode one, for readers that do not know it. */
  let group = { isHidden: false, standIns: 1 };
  let [text, toSkip, linesBehind, isLineStart] = ["", 0, 0, true];
  const add = (character: string): void => {
    if (group.isHidden || toSkip-- > 0) return;
    const padding = isLineStart ? Math.max(0, linesBehind) : 0;
    isLineStart = character === "\n";
    linesBehind -= padding + Number(isLineStart);
    text += "\n".repeat(padding) + character.replace("\u00a0", " ");
  };
  for (const [whole, word, number, hex, symbol] of rtf.matchAll(token)) {
    const control = word ?? symbol;
    if (whole === "{") outer.push({ ...group });
    else if (whole === "}") group = outer.pop() ?? group;
    else if (hex !== undefined) add(decodeWindows1252(Buffer.from(hex, "hex")));
    else if (control === undefined) {
      if (whole !== "\n" && whole !== "\0") add(whole);
    } else if (hidden.has(control)) group.isHidden = true;
    else if (control === "uc") group.standIns = Number(number);
    else if (control === "u") {
      add(String.fromCharCode(Number(number)));
      toSkip = group.standIns;
    } else if (characters.has(control)) add(characters.get(control) ?? "");
    if (whole.endsWith("\n")) linesBehind++;
  }
  return text.replaceAll("\u2028", "\n");
}
