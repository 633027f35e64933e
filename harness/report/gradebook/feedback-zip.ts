import { strToU8, Zip, ZipDeflate } from "fflate";
import { InputError } from "../../input-error.js";
import type { Feedback, SubmissionResult } from "../../grade/results.js";
import { nameAndId } from "../content/wording.js";
import { studentPage } from "../html/student-page.js";
import { feedbackText } from "../text/feedback-text.js";
import { plainText } from "../text/text-style.js";
import type { Gradebook, Mark, Person } from "./gradebook.js";

export interface FeedbackZip {
  bytes: Buffer;
  students: number;
  /** Those whose reports the platform would have nowhere to put. */
  undeliverable: string[];
}

/** The zip that a platform takes back: a report for each student who gets a mark. */
export async function feedbackZip(
  { feedback: form }: Gradebook,
  marks: Mark[],
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<FeedbackZip> {
  if (form === undefined) {
    throw new InputError(
      "Only Canvas and Moodle take a zip of feedback. The reports are in the results' students folder.",
    );
  }
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const add = (path: string, text: string): void => {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(strToU8(text), true);
  };

  const owners = new Map<SubmissionResult, Person[]>();
  for (const { result, person } of marks)
    if (result) owners.set(result, [...(owners.get(result) ?? []), person]);

  const undeliverable: string[] = [];
  let students = 0;
  for (const [result, people] of owners) {
    const paths = form.pathsOf(result, people);
    if (paths.length === 0) undeliverable.push(nameAndId(result));
    for (const path of paths) {
      const feedback = await feedbackOf(result.id);
      add(`${path}.txt`, feedbackText(feedback, plainText));
      if (form.takesHtml) add(`${path}.html`, studentPage(feedback));
      students += 1;
    }
  }
  if (students === 0 && undeliverable.length > 0) {
    throw new InputError(
      "Canvas takes feedback back only for files from its own download, and this class has none.",
    );
  }
  zip.end();
  return { bytes: Buffer.concat(chunks), students, undeliverable };
}
