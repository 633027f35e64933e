import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { writeAtomically } from "../files/write-atomically.js";
import { readStored } from "../grade/store/read-stored.js";
import { InputError, messageOf } from "../input-error.js";
import { markWarnings } from "../report/content/mark-changes.js";
import { type Exported, exportMarks, type ExportRequest } from "../report/gradebook/export-marks.js";
import { type FeedbackZip, feedbackZip } from "../report/gradebook/feedback-zip.js";
import { gradebooks } from "../report/gradebook/gradebooks.js";
import type { MarkedClass } from "./marked-class.js";
import { names } from "./names.js";

export interface ExportOptions extends Omit<ExportRequest, "sent"> {
  /** Only the marks that differ from the last export to that platform. */
  changed?: boolean;
  withFeedback?: boolean;
  /** Do not count it as sent. */
  isPreview?: boolean;
}

export interface Delivery extends Exported {
  zip?: FeedbackZip;
}

/** The marks that a platform was last sent: by column, and then by the platform's id of the student. */
const sentSchema = z.object({
  version: z.literal(1),
  columns: z.record(z.string(), z.array(z.tuple([z.string(), z.string()]))),
});

/** Exports the marks as they now stand. They count as sent only once `deliver` has succeeded. */
export async function exportClass(
  marked: MarkedClass,
  { changed, withFeedback, isPreview, ...request }: ExportOptions,
  deliver: (delivery: Delivery) => Promise<void> = async () => {},
): Promise<Delivery> {
  const { folder } = marked;
  const path = join(folder.path, names.exports, `${request.to}.json`);
  return marked.withMarks(async ({ results }) => {
    if (results.shard)
      throw new InputError(`${folder.path} holds one shard of a class. Join them with bigfish merge first.`);
    const { columns } = await readStored(path, sentSchema, "a record of an export").catch(
      (error: unknown) => {
        if (changed && existsSync(path)) throw error;
        return { columns: {} as z.infer<typeof sentSchema>["columns"] };
      },
    );
    const sentUnder = (column: string): Map<string, string> =>
      new Map(Object.hasOwn(columns, column) ? columns[column] : []);
    const exported = await exportMarks(results, { ...request, sent: changed ? sentUnder : undefined });
    exported.warnings.push(...markWarnings(results, results.submissions));
    const zip = withFeedback
      ? await feedbackZip(gradebooks[request.to], exported.marks, folder.feedbackById(results))
      : undefined;
    await deliver({ ...exported, zip });

    if (!isPreview && exported.marks.length > 0) {
      const sent = new Map([...sentUnder(exported.column), ...exported.sent]);
      const text = JSON.stringify({ version: 1, columns: { ...columns, [exported.column]: [...sent] } });
      await writeAtomically(path, text).catch((error: unknown) => {
        folder.warn(
          `This export could not be recorded, so --changed will not know of it. ${messageOf(error)}`,
        );
      });
    }
    return { ...exported, zip };
  });
}
