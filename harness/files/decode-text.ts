import { decodeLegacy, decodeWindows1252 } from "./legacy-encodings.js";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Reads a text file as editors and spreadsheets save it. The text has no BOM, and its lines end in LF. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const encoding = detectUtf16(bytes) ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
    return { text: withLineFeeds(text), encoding };
  } catch {
    return { text: withLineFeeds(decodeWindows1252(bytes)), encoding: "windows-1252" };
  }
}

/** Like `decodeText`, for a student's file, which may come from any country. `encoding` is named for a reader. */
export function decodeSource(bytes: Uint8Array): { text: string; encoding: string } {
  const { text, encoding } = decodeText(bytes);
  if (encoding !== "windows-1252") return { text, encoding: encoding === "utf-8" ? "UTF-8" : "UTF-16" };
  const legacy = decodeLegacy(bytes);
  return { ...legacy, text: withLineFeeds(legacy.text) };
}

/** By its BOM, or else by the NUL half of its ASCII characters. */
function detectUtf16(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 400);
  const nuls = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (nuls(1) > start.length / 4) return "utf-16le";
  if (nuls(0) > start.length / 4) return "utf-16be";
  return undefined;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
