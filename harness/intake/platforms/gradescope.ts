import { parse } from "yaml";
import * as z from "zod";
import { decodeText } from "../../files/decode-text.js";
import { InputError, messageOf } from "../../input-error.js";
import { megabyte } from "../../limits.js";
import { stemOf } from "../file-kinds.js";
import type { Entry, File } from "../tree/entry.js";
import type { Attribution, Platform } from "./platform.js";

const metadataName = "submission_metadata.yml";
/** Near the longest text that Node can hold. */
const largestMetadata = 400 * megabyte;

const text = z
  .string()
  .transform((value) => (/^(null|~)$/.test(value) ? "" : value))
  .default("");
const detailsSchema = z.object({
  ":submitters": z.array(z.object({ ":name": text, ":sid": text, ":email": text })).catch([]),
  ":created_at": text,
});
type Details = z.infer<typeof detailsSchema>;

/** Ruby writes some names that are not plain ASCII in base64. */
const binary = { tag: "!binary", resolve: (value: string) => Buffer.from(value, "base64").toString() };

/** `submission_<id>` folders, and a file that says whose each is. Each member of a group gets a submission. */
export const gradescope: Platform = {
  id: "gradescope",
  ownFiles: [metadataName],
  attribute(entries) {
    const metadata = entries.find((entry) => entry.name === metadataName);
    if (metadata?.kind !== "file") return [];
    const byKey = new Map(entries.map((entry) => [stemOf(entry.name), entry]));
    const taken = new Set<string>();
    return readMetadata(metadata).flatMap(([key, details]) =>
      attributionsOf(byKey.get(key) ?? { kind: "folder", name: key, list: () => [] }, details, taken),
    );
  },
};

/** A folder's name changes with each attempt, so the student's own id is preferred while it is unique. */
function attributionsOf(entry: Entry, details: Details, taken: Set<string>): Attribution[] {
  const submittedAt = details[":created_at"].slice(0, 19).replace(" ", "T") || undefined;
  const utcOffset = offsetIn(details[":created_at"].slice(19));
  return details[":submitters"].map(({ ":name": name, ":sid": sid, ":email": email }, index) => {
    const id = [sid, email].find((value) => value && !taken.has(value)) ?? `${entry.name}-${index + 1}`;
    taken.add(id);
    const platformIds = { ...(sid && { sid }), ...(email && { email }), submission: entry.name };
    return { student: { id, name: name || id, submittedAt, utcOffset, platformIds }, entry };
  });
}

/** `Z`, `-7` or `-0700`, as `+00:00` or `-07:00`. */
function offsetIn(zone: string): string | undefined {
  if (/(Z|UTC)$/.test(zone)) return "+00:00";
  const [, sign, hours = "", minutes = "00"] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return sign && `${sign}${hours.padStart(2, "0")}:${minutes}`;
}

/** Most of the file is old results and history, so only the two keys that matter are parsed as YAML. */
function readMetadata(file: File): [string, Details][] {
  if (file.size() > largestMetadata) throw new InputError(`${metadataName} is too large to read.`);
  const records = decodeText(file.read()).text.split(/^(?=["']?submission_\d+["']?:)/m);
  return records.flatMap((record): [string, Details][] => {
    const key = /^["']?(submission_\d+)/.exec(record)?.[1];
    if (key === undefined) return [];
    const indent = /\n( *)\S/.exec(record)?.[1] ?? "";
    const sections = record.split(new RegExp(`^(?=${indent}["']?:|\\.\\.\\.$|---)`, "m"));
    const wanted = sections.filter((section) => /^ *["']?:(submitters|created_at)["']?:/.test(section));
    try {
      const details: unknown = parse(wanted.join(""), {
        schema: "failsafe",
        customTags: [binary],
        logLevel: "error",
      });
      return [[key, detailsSchema.parse(details ?? {})]];
    } catch (error) {
      throw new InputError(`${metadataName} cannot be read at ${key}: ${messageOf(error)}`);
    }
  });
}
