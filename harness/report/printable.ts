const names: Record<string, string> = {
  "\0": "NUL",
  "\x07": "BEL",
  "\b": "BS",
  "\t": "TAB",
  "\n": "LF",
  "\f": "FF",
  "\r": "CR",
  "\x1b": "ESC",
};

/** Controls, what has no glyph, what XML forbids, and every space but the plain one. */
const invisible =
  /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800]/gu;

/** After a letter of another script, or an emoji, these are part of the spelling. */
const joiner = /[^\0-\x7f](?:\u200c|\u200d|\ufe0f)/y;

/** One line that shows all that `text` holds, and that no terminal acts on: ESC becomes `<ESC>`. */
export function printable(text: string): string {
  return reveal(text, "");
}

/** As `printable`, but it keeps line ends and tabs. */
export function printableBlock(text: string): string {
  return reveal(text, "\n\t");
}

/** `<ESC>`, `<U+200B>`. */
export function characterName(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `<${names[character] ?? `U+${code}`}>`;
}

function reveal(text: string, kept: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(invisible, (character, at: number) =>
    kept.includes(character) || joins(text, at) ? character : characterName(character),
  );
}

function joins(text: string, at: number): boolean {
  joiner.lastIndex = at - 1;
  return at > 0 && joiner.test(text);
}
