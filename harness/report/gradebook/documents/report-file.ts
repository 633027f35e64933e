import { gzipSync, strToU8, zipSync } from "fflate";
import { buffer } from "node:stream/consumers";
import { pack } from "tar-stream";
import type { Feedback } from "../../../grade/results.js";
import { studentPage } from "../../html/student-page.js";
import { feedbackText } from "../../text/feedback-text.js";
import { plainText } from "../../text/text-style.js";
import { pdf } from "./pdf.js";
import { docx, odt, rtf } from "./word-processors.js";

type Write = (feedback: Feedback) => Uint8Array | Promise<Uint8Array>;

const textOf = (feedback: Feedback): string => feedbackText(feedback, plainText);
const linesOf = (feedback: Feedback): string[] => textOf(feedback).trimEnd().split("\n");
const text = (feedback: Feedback): Uint8Array => strToU8(textOf(feedback));
const page = (feedback: Feedback): Uint8Array => strToU8(studentPage(feedback));
const zip: Write = (feedback) => zipSync(bothReports(feedback));

/** The extensions that each way of writing a report serves, the handiest for a student first. */
const writers: [types: string, write: Write][] = [
  ["txt java c h py ts mts cts js mjs cjs cpp cc hpp mk md text log csv json xml sh", text],
  ["html htm", page],
  ["zip", zip],
  ["tar.gz tgz", async (feedback) => gzipSync(await tar(feedback))],
  ["tar", tar],
  ["gz", (feedback) => gzipSync(text(feedback))],
  ["docx", (feedback) => docx(linesOf(feedback))],
  ["odt", (feedback) => odt(linesOf(feedback))],
  // Word opens rich text under its older extension.
  ["rtf doc", (feedback) => rtf(linesOf(feedback))],
  ["pdf", (feedback) => pdf(linesOf(feedback))],
  // Archivers go by a file's first bytes.
  ["jar 7z rar", zip],
];

/** A student's report as a file of that extension. Where there is no such form, it is plain text. */
export async function reportFile(
  feedback: Feedback,
  type: string,
): Promise<{ extension: string; bytes: Uint8Array; opens: boolean }> {
  const [, write] = writers[preferenceFor(type)] ?? [];
  const extension = write === undefined || write === text ? "txt" : write === zip ? "zip" : type;
  return { extension, bytes: await (write ?? text)(feedback), opens: write !== undefined };
}

/** Lowest for the handiest type, and highest for one that no report can be written as. */
export function preferenceFor(type: string): number {
  const at = writers.findIndex(([types]) => types.split(" ").includes(type));
  return at < 0 ? writers.length : at;
}

function bothReports(feedback: Feedback): Record<string, Uint8Array> {
  return { "feedback.txt": text(feedback), "feedback.html": page(feedback) };
}

function tar(feedback: Feedback): Promise<Uint8Array> {
  const archive = pack();
  for (const [name, bytes] of Object.entries(bothReports(feedback)))
    archive.entry({ name }, Buffer.from(bytes));
  archive.finalize();
  return buffer(archive);
}
