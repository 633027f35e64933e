/**
 * Tells which of Windows' old encodings a source file is in. Detection libraries want paragraphs of prose, and a
 * program often has two or three words. So each reading is priced, roughly in bits, and the cheapest is taken.
 */

interface LegacyEncoding {
  /** As people write it, and as `TextDecoder` takes it. */
  name: string;
  /** One character beyond ASCII, in bytes that are read as Latin-1. */
  character: RegExp;
  /** The first pattern that matches at a character gives its price. */
  prices: [RegExp, number][];
}

const [oneByte, twoBytes] = [/[\x80-\xff]/g, /[\x80-\xff].?/g];
const [repeated, unusual] = [1, 19];
/** Windows-1252 is the commonest by far. */
const headStart = 3;
const brokenCode = 20;
const [mostLines, longestLine] = [500, 1000];

const western: LegacyEncoding = {
  name: "Windows-1252",
  character: oneByte,
  prices: [
    [/(?<=[a-z])[\xc0-\xff]|[\xc0-\xff][a-z]/iy, 5],
    [/[\xc0-\xff][\x80-\xff]|(?<=[\x80-\xff])[\xc0-\xff]/y, 11],
    [/[\x80\x84\x85\x91-\x97\xa0\xa1\xa6\xa7\xa9-\xab\xaf-\xb2\xb4\xb7\xba\xbb\xbf-\xff]/y, 7],
    [/./y, 16],
  ],
};

const encodings: LegacyEncoding[] = [
  western,
  {
    name: "Windows-1251",
    character: oneByte,
    prices: [
      [/(?<=(?<!\\)[a-z]).|.[a-z]/iy, 14],
      [/[\xe0-\xff]/y, 5],
      [/[\x85\x91-\x97\xa0\xa8\xab\xb3\xb8-\xbb\xbf-\xdf]/y, 7],
      [/./y, 13],
    ],
  },
  // In each of the rest: punctuation and ruled lines, and then the characters in daily use.
  {
    name: "GBK",
    character: twoBytes,
    prices: [
      [/[\xa1\xa3\xa9][\xa1-\xfe]/y, 10],
      [/[\xb0-\xd7][\xa1-\xfe]/y, 11.5],
    ],
  },
  {
    name: "EUC-KR",
    character: twoBytes,
    prices: [
      [/[\xa1\xa3\xa6][\xa1-\xfe]/y, 10.5],
      [/[\xb0-\xc8][\xa1-\xfe]/y, 11.3],
    ],
  },
  {
    name: "Big5",
    character: twoBytes,
    prices: [
      [/[\xa1\xa2]./y, 10.5],
      [/[\xa4-\xc6]./y, 12],
    ],
  },
  {
    name: "Shift-JIS",
    character: /[\xa1-\xdf]|[\x80-\xff].?/g,
    prices: [
      [/[\x81-\x84]./y, 9],
      [/[\x88-\x98]./y, 12],
    ],
  },
];

/** For bytes that are not Unicode. */
export function decodeLegacy(bytes: Uint8Array): { text: string; encoding: string } {
  const lines = Buffer.from(bytes)
    .toString("latin1")
    .split(/[\r\n]+/)
    .filter((line) => line.search(oneByte) >= 0)
    .slice(0, mostLines)
    .map((line) => line.slice(0, longestLine));
  const priced = encodings.map((encoding) => ({
    name: encoding.name,
    price: lines.reduce((sum, line) => sum + priceOf(line, encoding), encoding === western ? -headStart : 0),
  }));
  for (const { name } of priced.sort((one, other) => one.price - other.price)) {
    if (name === western.name) break;
    try {
      return { text: new TextDecoder(name, { fatal: true }).decode(bytes), encoding: name };
    } catch {
      // Some of its bytes mean nothing in this encoding.
    }
  }
  return { text: decodeWindows1252(bytes), encoding: western.name };
}

/** Outside streaming mode, some Node releases decode this encoding as Latin-1, and lose € and curly quotes. */
export function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

function priceOf(line: string, { character, prices }: LegacyEncoding): number {
  let price = 0;
  const code = line.replace(character, (found: string, at: number) => {
    const matches = ([pattern]: [RegExp, number]): boolean =>
      Object.assign(pattern, { lastIndex: at }).test(line);
    price += line.endsWith(found, at) ? repeated : (prices.find(matches)?.[1] ?? unusual);
    return "\xff";
  });
  // A character's second byte may be a backslash. Read by itself, it makes a bad escape or leaves a string open.
  const hasBadEscape = /\xff\\(?![ntr0"'\\])/.test(code);
  const isLeftOpen = code.replace(/\\./g, "").split('"').length % 2 === 0;
  return price + (hasBadEscape || isLeftOpen ? brokenCode : 0);
}
