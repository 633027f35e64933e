/** One line for sh, bash and zsh. */
export function unixLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w.:/+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}

/** One line of paths and flags that means the same in cmd and in PowerShell, since we cannot tell which is in use. */
export function windowsLine(words: readonly string[]): string {
  return words.map(windowsWord).join(" ");
}

/** PowerShell drops the quotes of a word that has no space, and cmd then reads it again for a batch file. */
export function suitsBatchFile(word: string): boolean {
  return !/[&^%()]/.test(word);
}

function windowsWord(word: string): string {
  if (/^[\w.:/\\-]+$/.test(word)) return word;
  // Before a quote, a backslash would escape it.
  const path = word.replace(/\\$/, "\\.");
  if (!/[$%]/.test(path)) return `"${path}"`;
  // Between quotes of their own, $ and % name no variable. PowerShell joins such parts only after a bare start.
  const start = /^([a-z]:|\\*\w)/i.exec(path)?.[0] ?? "";
  const rest = `"${path.slice(start.length).replace(/\\*[$%]/g, '"$&"')}"`;
  return (start || "./") + rest;
}
