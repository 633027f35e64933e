const linesPerPage = 64;
/** In points. It suits both A4 and Letter paper. */
const [width, height, margin] = [595, 792, 40];
/** Courier is 0.6 of its size wide, so a line of this size holds 100 characters. */
const [size, columns] = [8.5, 100];

/** Every reader has Courier, but only with Latin letters. */
const standIns: Record<string, string> = {
  "✓": "+",
  "✗": "x",
  "✎": "*",
  "–": "-",
  "—": "-",
  "…": "...",
  "→": "->",
  "←": "<-",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "│": "|",
  "─": "-",
};

/** Lines of text as a PDF. A character that its font lacks becomes `?`. */
export function pdf(lines: readonly string[]): Uint8Array {
  const rows = lines.flatMap((line) => latin(line).match(new RegExp(`.{1,${columns}}`, "g")) ?? [""]);
  const pages = Array.from({ length: Math.ceil(rows.length / linesPerPage) }, (_, at) =>
    contentOf(rows.slice(at * linesPerPage, (at + 1) * linesPerPage)),
  );
  // After the first three objects, each page is two.
  const numberOf = (page: number): number => 4 + 2 * page;
  const kids = pages.map((_, at) => `${numberOf(at)} 0 R`).join(" ");
  return fileOf([
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 ${width} ${height}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /Resources << /Font << /F 3 0 R >> >> /Contents ${numberOf(at) + 1} 0 R >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ]);
}

function latin(line: string): string {
  return line.replace(/[^ -~\u00a0-\u00ff]/gu, (other) => standIns[other] ?? "?");
}

function contentOf(rows: string[]): string {
  const shown = rows.map((row) => `(${row.replace(/[\\()]/g, "\\$&")}) '`);
  return ["BT", `/F ${size} Tf`, "11 TL", `${margin} ${height - margin} Td`, ...shown, "ET"].join("\n");
}

/** Numbers the objects from 1, and ends with the table of their offsets. Each character is one byte. */
function fileOf(objects: string[]): Uint8Array {
  let file = "%PDF-1.4\n%\u00e2\u00e3\u00cf\u00d3\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, "latin1");
}
