import { decodeText } from "../../files/decode-text.js";
import { megabyte } from "../../limits.js";
import { Refusal } from "../refusal.js";
import { sharedPrefix } from "../shared-prefix.js";
import type { Entry } from "../tree/entry.js";
import type { Claim, Platform } from "./platform.js";

const pattern =
  /^(?<owner>.+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:\.txt|_(?<file>.+))$/s;

interface Receipt {
  name?: string;
  username?: string;
  /** The student's name for each file, by its name in the download. */
  originals: Map<string, string>;
}

/** `Lab 1_studenta_attempt_2025-09-04-21-26-00_Main.java`, beside a receipt that ends `-00.txt`. */
export const blackboard: Platform = {
  id: "blackboard",
  claim(entries) {
    const files = entries.flatMap(parse);
    // Both an assignment's name and a username may hold `_`, so the assignment is what everyone shares.
    const owners = files.map(({ owner }) => owner);
    const assignment = sharedPrefix(owners, "_");
    const receipts = new Map<string, Receipt>();
    for (const { owner, entry, file } of files) {
      if (file === undefined) receipts.set(owner, readReceipt(entry, receipts.get(owner)));
    }
    return files.map(({ owner, submittedAt, entry, file }): Claim => {
      const receipt = receipts.get(owner);
      const told = receipt?.username;
      const username = told && owner.endsWith(`_${told}`) ? told : owner.slice(assignment.length);
      return {
        student: { id: username, name: receipt?.name ?? username, submittedAt, platformIds: { username } },
        entry,
        fileName: receipt?.originals.get(entry.name) ?? file,
        isReceipt: file === undefined,
      };
    });
  },
};

function parse(entry: Entry): { entry: Entry; owner: string; submittedAt: string; file?: string }[] {
  const { owner, day, time, file } = pattern.exec(entry.name)?.groups ?? {};
  return owner && time ? [{ entry, owner, submittedAt: `${day}T${time.replaceAll("-", ":")}`, file }] : [];
}

/** Its labels may be translated, so it is read by shape. The files' own names are enough without it. */
function readReceipt(entry: Entry, earlier: Receipt = { originals: new Map() }): Receipt {
  const text = textOf(entry);
  const [, name, username] = /^[^:\n]{1,40}: *(.{1,200}) \(([^()\n]+)\) *(?:\n|$)/.exec(text) ?? [];
  for (const [, original, stored] of text.matchAll(/^\t[^:\n]+: (.+)\n\t[^:\n]+: (.+)$/gm)) {
    if (original && stored) earlier.originals.set(stored, original);
  }
  return { ...earlier, ...(name && { name, username }) };
}

function textOf(entry: Entry): string {
  try {
    return entry.kind === "file" && entry.size() <= megabyte ? decodeText(entry.read()).text : "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}
