import { fingerprintOf } from "../files/fingerprint.js";

const longest = 48;
const windowsDevice = /^(?=(con|prn|aux|nul|(com|lpt)[\d¹²³])(\.|$))/i;

/**
 * Gives each of a class's ids the stem of its files: safe on any system, and unique even where the file system
 * ignores case or accents. An id that is safe already stays as it is.
 */
export function fileNamer(ids: readonly string[]): (id: string) => string {
  const uses = new Map<string, number>();
  for (const id of ids) uses.set(folded(id), (uses.get(folded(id)) ?? 0) + 1);
  return (id) => (uses.get(folded(id)) === 1 ? safe(id) : `${safe(id)}+${fingerprintOf(id)}`);
}

function safe(id: string): string {
  const words = id.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "_");
  const stem = [...words.replace(/^[.-]+/, "")].slice(0, longest).join("").replace(/\.+$/, "");
  return stem.replace(windowsDevice, "_") || "submission";
}

function folded(id: string): string {
  return safe(id).normalize("NFKD").toUpperCase().toLowerCase();
}
