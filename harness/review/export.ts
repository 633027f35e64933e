import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportClass } from "../folder/export.js";
import type { MarkedClass } from "../folder/marked-class.js";
import { InputError } from "../input-error.js";
import { exportSections, exportTotal } from "../report/gradebook/export-summary.js";
import type { ExportQuery, ExportReply } from "./protocol.js";

const tables = ["roster", "map"] as const;

/** Exports for the page. A table that it sends is used in place of the one that the command was `given`. */
export async function exportFor(
  marked: MarkedClass,
  query: ExportQuery,
  given: { roster?: string; map?: string },
): Promise<ExportReply> {
  const scratch = await mkdtemp(join(tmpdir(), "bigfish-review-"));
  const named = (text: string): string =>
    tables.reduce(
      (done, table) => done.replaceAll(join(scratch, table), () => query[table]?.name ?? ""),
      text,
    );
  try {
    const paths = { roster: given.roster, map: given.map };
    for (const table of tables) {
      if (query[table] === undefined) continue;
      paths[table] = join(scratch, table);
      await writeFile(join(scratch, table), Buffer.from(query[table].base64, "base64"));
    }
    const exported = await exportClass(marked, { ...query, ...paths });
    return {
      sections: exportSections(exported),
      warnings: [...exported.warnings.map(named), ...(exported.zip?.warnings ?? [])],
      total: exportTotal(exported),
      marks: exported.marks.length,
      text: exported.text,
      zipBase64: exported.zip?.bytes.toString("base64"),
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(named(error.message)) : error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
