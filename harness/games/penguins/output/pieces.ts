/** What may be a cell or a label, and the screen column of its middle. */
export interface Piece {
  symbol: string;
  column: number;
}

/** `words` for cells with something between them, and `characters` for cells with nothing. */
export const splitters = {
  words: /[^\s|¦\u2500-\u257f[\](){},:;]+/gu,
  characters: /(?!\ufe0f)[^\s|¦\u2500-\u257f[\](){},:;]/gu,
};

export type Splitter = keyof typeof splitters;

export function piecesOf(line: string, splitter: Splitter): Piece[] {
  // `P(1)` is a penguin that shows the tile under it, and `<P>` one that may touch its neighbours.
  const bare = line
    .replace(/(?<=[A-Za-z])[(:]\d\)?(?!\S*[A-Za-z\d])/g, (value) => " ".repeat(value.length))
    .replace(/<(\w{1,3})>/g, " $1 ");
  const isNarrow = !/[\u2600-\uffff]/.test(bare);
  return Array.from(bare.matchAll(splitters[splitter]), ({ 0: text, index }) => ({
    symbol: undecorated(text),
    column: isNarrow ? index + text.length / 2 : widthOf(bare.slice(0, index)) + widthOf(text) / 2,
  }));
}

export function isNumber(symbol: string): boolean {
  return symbol.length === 1 ? symbol >= "0" && symbol <= "9" : /^-?\d+$/.test(symbol);
}

/** Labels in order, either way: a heading, and not tiles. */
export function isSequence(symbols: readonly string[]): boolean {
  const codes = symbols.map((symbol) => symbol.charCodeAt(symbol.length - 1));
  return [1, -1].some((step) => codes.every((code, at) => code === (codes[0] ?? 0) + at * step));
}

function widthOf(text: string): number {
  return text.replace(/\p{Emoji_Presentation}/gu, "  ").replaceAll("\ufe0f", "").length;
}

/** `*2*`, `-P-` and `><>><>` stand for 2, P and 2. */
function undecorated(text: string): string {
  if (text.length === 1 || isNumber(text)) return text;
  const fish = text.match(/[🐟🐠]|><>|<></gu);
  if (fish?.join("") === text) return String(fish.length);
  const core = text.match(/[\p{L}\d]+/gu);
  return core?.length === 1 ? core[0] : text;
}
