import type { SourceFile } from "../../../files/source-file.js";

/** What a Java file declares. It is read from tokens, not parsed, so a broken file has one too. */
export interface Outline extends SourceFile {
  /** With its final dot, or empty. */
  packagePrefix: string;
  /** Its top-level classes. */
  types: string[];
  publicType?: string;
  /** The top-level classes that hold a main method. In a file with no class around its methods, "". */
  mains: string[];
  /** Its code without comments or layout: the same for two copies of one program. */
  tokens: string[];
}

// Each alternative ends at the end of its line or of the file if it must, so matching takes linear time.
const lexeme =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){0,6}'?|[\p{L}\p{N}\p{M}_$]+|\S/gu;
const identifier = /^[\p{L}_$]/u;
const typeKeywords = new Set(["class", "interface", "enum", "record"]);

export function outline(source: SourceFile): Outline {
  const tokens = (source.text.match(lexeme) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const found: Outline = { ...source, packagePrefix: packagePrefix(tokens), types: [], mains: [], tokens };
  let depth = 0;
  let isPublic = false;
  tokens.forEach((token, at) => {
    const next = tokens[at + 1] ?? "";
    if (token === "{") depth++;
    if (token === "}") depth = Math.max(0, depth - 1);
    if (token === "void" && next === "main" && tokens[at + 2] === "(") {
      found.mains.push(depth === 0 ? "" : (found.types.at(-1) ?? ""));
    }
    if (depth > 0) return;
    if (typeKeywords.has(token) && tokens[at - 1] !== "." && identifier.test(next)) {
      found.types.push(next);
      if (isPublic) found.publicType ??= next;
    }
    isPublic = token === "public" || (isPublic && token !== "}" && token !== ";");
  });
  // With no class around main, the file's classes are nested in one that javac makes.
  return found.mains.includes("") ? { ...found, types: [], publicType: undefined, mains: [""] } : found;
}

function packagePrefix(tokens: string[]): string {
  const start = tokens.indexOf("package");
  return start < 0 ? "" : `${tokens.slice(start + 1, tokens.indexOf(";", start)).join("")}.`;
}
