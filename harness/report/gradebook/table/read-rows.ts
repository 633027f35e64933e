import { readFile } from "node:fs/promises";
import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "../../../files/decode-text.js";
import { InputError, messageOf } from "../../../input-error.js";

/** A row that is not blank. Its cells are trimmed. */
export interface Row {
  line: number;
  cells: string[];
}

const delimiters = [",", ";", "\t", "|"];
/** How .xlsx and .ods files begin, and .xls files that are not text. */
const workbook = /^(504b0304|d0cf11e0)/;

/**
 * Reads a table as spreadsheets save it. A file does not say what parts its cells, so `interpret` is shown
 * the rows under each delimiter in turn, until it makes sense of them.
 */
export async function readRows<Result>(
  path: string,
  interpret: (rows: Row[]) => Result | undefined,
): Promise<Result | undefined> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === "ENOENT" ? `${path} does not exist.` : `Cannot read ${path}: ${messageOf(error)}`,
    );
  });
  if (workbook.test(bytes.toString("hex", 0, 4))) {
    throw new InputError(`${path} is a spreadsheet workbook or a zip, not text. Save it as CSV.`);
  }
  const { text } = decodeText(bytes);
  let failure: CsvError | undefined;
  for (const delimiter of delimiters.filter((candidate) => text.includes(candidate))) {
    try {
      const result = interpret(split(text, delimiter));
      if (result !== undefined) return result;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw new InputError(`${path} cannot be read as CSV. ${failure.message}`);
  return undefined;
}

function split(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    // Spaces before a quote would make it part of the cell. Trimming would also swallow empty cells between tabs.
    ltrim: delimiter !== "\t",
    cast: (cell, { quoting }) => cleaned(cell, quoting),
    on_record(cells: string[], { lines }) {
      if (cells.some((cell) => cell !== "")) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** `="007"` is how a spreadsheet is told to keep an id's zeros. Quotes inside a quoted cell are its text. */
function cleaned(cell: string, wasQuoted: boolean): string {
  return cell
    .trim()
    .replace(wasQuoted ? /^="([^"]*)"$/ : /^=?"([^"]*)"$/, "$1")
    .trim();
}
