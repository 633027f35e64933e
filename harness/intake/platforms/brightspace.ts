import type { Entry } from "../tree/entry.js";
import { parseTime } from "./brightspace-time.js";
import type { Attribution, Platform } from "./platform.js";

/** `101-555 - Student A - Sep 4, 2025 926 PM`, as a folder, or followed by ` - Main.java`. */
export const brightspace: Platform = {
  id: "brightspace",
  ownFiles: ["index.html"],
  attribute: (entries) => entries.flatMap(attributionsOf),
};

function attributionsOf(entry: Entry): Attribution[] {
  const [id = "", ...parts] = entry.name.split(/\s-\s/);
  if (!/^\d+-\d+$/.test(id)) return [];
  const times = parts.map(parseTime);
  const at = times.findIndex((time) => time !== undefined);
  if (at < 1) return [];

  const who = parts.slice(0, at);
  const username = who.length > 1 && /^[^\sA-Z]+$/.test(who[0] ?? "") ? who.shift() : undefined;
  const platformIds = { ...(username && { username }) };
  const student = { id, name: who.join(" - "), submittedAt: times[at], platformIds };
  return [{ student, entry, fileName: parts.slice(at + 1).join(" - ") || undefined }];
}
