import { Zip, ZipDeflate } from "fflate";
import { InputError } from "../../input-error.js";
import type { Feedback, SubmissionResult } from "../../grade/results.js";
import { nameAndId } from "../content/wording.js";
import { reportFile } from "./documents/report-file.js";
import type { Gradebook, Mark, Person } from "./gradebook.js";

export interface FeedbackZip {
  bytes: Buffer;
  students: number;
  /** About those whose reports the platform would have nowhere to put, or would show under a wrong type. */
  warnings: string[];
}

/** The zip that a platform takes back: a report for each student who gets a mark. */
export async function feedbackZip(
  { feedbackPlaces }: Gradebook,
  marks: Mark[],
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<FeedbackZip> {
  if (feedbackPlaces === undefined) {
    throw new InputError(
      "Only Canvas and Moodle take a zip of feedback. The reports are in the results' students folder.",
    );
  }
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const add = (path: string, bytes: Uint8Array): void => {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(bytes, true);
  };

  const owners = new Map<SubmissionResult, Person[]>();
  for (const { result, person } of marks)
    if (result) owners.set(result, [...(owners.get(result) ?? []), person]);

  const warnings: string[] = [];
  let students = 0;
  for (const [result, people] of owners) {
    const places = feedbackPlaces(result, people);
    if (places.length === 0) warnings.push(`No feedback for ${nameAndId(result)}, who uploaded no file.`);
    for (const { path, types } of places) {
      const feedback = await feedbackOf(result.id);
      for (const type of types) {
        const { extension, bytes, opens } = await reportFile(feedback, type);
        add(`${path}.${extension}`, bytes);
        if (!opens) warnings.push(misnamed(result, type));
      }
      students += 1;
    }
  }
  if (students === 0 && warnings.length > 0) {
    throw new InputError(
      "Canvas takes feedback back only for files from its own download, and this class has none.",
    );
  }
  zip.end();
  return { bytes: Buffer.concat(chunks), students, warnings };
}

function misnamed(result: SubmissionResult, type: string): string {
  return `${nameAndId(result)} will see their feedback as a .${type} file, like their own. Tell them to rename it to .txt.`;
}
