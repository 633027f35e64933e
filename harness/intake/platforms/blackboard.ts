import { decodeText } from "../../files/decode-text.js";
import { megabyte } from "../../limits.js";
import { Refusal } from "../refusal.js";
import { sharedPrefix } from "../shared-prefix.js";
import type { Student } from "../submission.js";
import { compareText, type Entry } from "../tree/entry.js";
import type { Attribution, Platform } from "./platform.js";

const pattern =
  /^(?<owner>.+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:\.txt|_(?<file>.+))$/s;

interface Receipt {
  name?: string;
  username?: string;
  assignment?: string;
  /** The student's name for each file, by its name in the download. */
  originals: Map<string, string>;
}

/** `Lab 1_studenta_attempt_2025-09-04-21-26-00_Main.java`, beside a receipt that ends `-00.txt`. */
export const blackboard: Platform = {
  id: "blackboard",
  attribute(entries) {
    const files = entries.flatMap(parse);
    const receipts = new Map<string, Receipt>();
    for (const { owner, entry, file } of files) {
      if (file === undefined) receipts.set(owner, readReceipt(entry, receipts.get(owner)));
    }
    const owners = files.map(({ owner }) => owner);
    const shared = sharedPrefix(owners, "_");
    const told = new Set([...receipts].flatMap(([owner, receipt]) => assignmentIn(owner, receipt) ?? []));
    const assignments = told.size > 0 ? [...told] : possibleAssignments(shared);
    return files.map(({ owner, submittedAt, entry, file }): Attribution => {
      const receipt = receipts.get(owner);
      const own = receipt && assignmentIn(owner, receipt);
      const { id, platformIds } = identify(owner, own === undefined ? assignments : [own]);
      const formerId = id === receipt?.username ? id : owner.slice(shared.length);
      const formerly = formerId === id ? {} : { formerIds: [formerId] };
      return {
        student: { id, ...formerly, name: receipt?.name ?? id, submittedAt, platformIds },
        entry,
        fileName: receipt?.originals.get(entry.name) ?? file,
        isReceipt: file === undefined,
      };
    });
  },
};

function assignmentIn(owner: string, { username, assignment }: Receipt): string | undefined {
  if (username && owner.endsWith(`_${username}`)) return owner.slice(0, -username.length - 1);
  return assignment && owner.startsWith(`${assignment}_`) ? assignment : undefined;
}

/** Both an assignment's name and a username may hold `_`, but only the first a space. The shortest comes first. */
function possibleAssignments(shared: string): string[] {
  const ends = [...shared.matchAll(/_(?=\S*$)/g)];
  return ends.map(({ index }) => shared.slice(0, index));
}

/** Where the assignment is in doubt, `usernames` leaves the choice to the roster, and `id` is the likeliest. */
function identify(owner: string, assignments: string[]): Pick<Student, "id" | "platformIds"> {
  const possible = assignments.filter((assignment) => owner.startsWith(`${assignment}_`)).sort(compareText);
  const usernames = possible.map((assignment) => owner.slice(assignment.length + 1));
  const [assignment = ""] = possible;
  const [username = owner] = usernames;
  if (usernames.length < 2) return { id: username, platformIds: { username, assignment } };
  // The choice rests on what everyone shares, so that two students never get one id.
  const longest = possible.at(-1) ?? "";
  const likeliest = possible.findIndex((name) => /^(_[a-z][^A-Z]*)?$/.test(longest.slice(name.length)));
  return { id: usernames[likeliest] ?? owner, platformIds: { usernames: usernames.join("/"), assignment } };
}

function parse(entry: Entry): { entry: Entry; owner: string; submittedAt: string; file?: string }[] {
  const { owner, day, time, file } = pattern.exec(entry.name)?.groups ?? {};
  return owner && time ? [{ entry, owner, submittedAt: `${day}T${time.replaceAll("-", ":")}`, file }] : [];
}

/** Its labels may be translated, so it is read by shape. The files' own names are enough without it. */
function readReceipt(entry: Entry, earlier: Receipt = { originals: new Map() }): Receipt {
  const text = textOf(entry);
  const [, name, username] = /^[^:\n]{1,40}: *(.{1,200}) \(([^()\n]+)\) *(?:\n|$)/.exec(text) ?? [];
  const assignment = /^.*\n[^:\n]{1,40}: *(.+)/.exec(text)?.[1]?.trim();
  for (const [, original, stored] of text.matchAll(/^\t[^:\n]+: (.+)\n\t[^:\n]+: (.+)$/gm)) {
    if (original && stored) earlier.originals.set(stored, original);
  }
  return { ...earlier, ...(name && { name, username }), ...(assignment && { assignment }) };
}

function textOf(entry: Entry): string {
  try {
    return entry.kind === "file" && entry.size() <= megabyte ? decodeText(entry.read()).text : "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}
