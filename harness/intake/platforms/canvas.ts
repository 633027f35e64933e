import type { Entry } from "../tree/entry.js";
import type { Claim, Platform } from "./platform.js";

const ending = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const anonymous = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<anonymousId>[a-zA-Z\d]+)_${ending}`, "s");
const named = new RegExp(String.raw`^(?<name>[^\sA-Z]*?)_(?<late>LATE_|late_)?(?<userId>\d+)_${ending}`, "s");

/** `studenta_LATE_101_9001_Main.java`: the name, lateness, the user's id, the attachment's id, the file. */
export const canvas: Platform = {
  id: "canvas",
  claim(entries) {
    const claims = entries.flatMap(claimOf);
    // Names such as `a_2025_01_hw.zip` have the same shape, but their numbers are shared between people.
    const genuine =
      determines(claims, ({ student }) => [student.id, student.name]) &&
      determines(claims, ({ student }) => [student.platformIds.attachmentId, student.id]);
    return genuine ? claims : [];
  },
};

function claimOf(entry: Entry): Claim[] {
  const parts = (anonymous.exec(entry.name) ?? named.exec(entry.name))?.groups;
  if (parts === undefined) return [];
  const { name, late, userId, anonymousId = "", attachment, file, page } = parts;
  const id = userId ?? anonymousId;
  const platformIds = {
    ...(userId === undefined ? { anonymousId } : { userId }),
    ...(attachment && { attachmentId: attachment }),
  };
  const student = { id, name: name || `Anonymous ${id}`, late: late !== undefined, platformIds };
  return [{ student, entry, fileName: file ?? page }];
}

/** Whether each key comes with one value only. */
function determines(claims: Claim[], pairOf: (claim: Claim) => [string | undefined, string]): boolean {
  const pairs = claims.map(pairOf);
  const values = new Map(pairs);
  return pairs.every(([key, value]) => key === undefined || values.get(key) === value);
}
