/** Letters whose stroke or joint is no accent to Unicode, as they are typed without it. */
const plainLetters: Record<string, string> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
  "’": "'",
};

/** The words of a name or a search, without case or accents, so that "zoe" finds "Zoë" and "soren" "Søren". */
export function searchWords(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => plainLetters[letter] ?? letter).match(/[^\s,()]+/g) ?? [];
}
