import { stringify } from "csv-stringify/sync";

/** UTF-8 with no BOM, which all four platforms take. No cell can run as a formula. */
export function writeCsv(rows: string[][], { quoteAll = false } = {}): string {
  const safe = rows.map((row) => row.map(asText));
  // Where a spreadsheet splits at semicolons, an unquoted one would start a new cell.
  return stringify(safe, {
    quoted: quoteAll,
    quoted_empty: quoteAll || undefined,
    quoted_match: /[;\t\r\n]/,
  });
}

/** A signed number is harmless, and so is the lone dash that Moodle writes for "never". */
export function couldBeFormula(cell: string): boolean {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^(-|[+-]\d+(\.\d+)?)$/.test(cell);
}

function asText(cell: string): string {
  // eslint-disable-next-line no-control-regex -- a gradebook is often printed to a terminal
  const plain = cell.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, "\ufffd");
  return couldBeFormula(plain) ? `'${plain}` : plain;
}
