const notice = "\n… The rest is left out, to fit this platform. Run bigfish check to see it all.";

/** The start of `text` that fits in `limit` bytes of UTF-8, with a notice if it was cut. */
export function withinBytes(text: string, limit: number): string {
  if (Buffer.byteLength(text) <= limit) return text;
  const room = new Uint8Array(Math.max(0, Math.floor(limit) - Buffer.byteLength(notice)));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + notice;
}
