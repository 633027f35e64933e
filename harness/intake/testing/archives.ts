import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { strToU8, type Zippable, zipSync } from "fflate";
import { type Header, pack } from "tar-stream";

export type Files = Record<string, string | Uint8Array>;

const unix = 3;
const linkMode = 0o120777;

/** `links` gives each link's target by its path. */
export function zipOf(files: Files, links: Record<string, string> = {}): Buffer {
  const entries: Zippable = {};
  for (const [path, data] of Object.entries(files))
    entries[path] = typeof data === "string" ? strToU8(data) : data;
  for (const [path, target] of Object.entries(links)) {
    entries[path] = [strToU8(target), { os: unix, attrs: linkMode << 16 }];
  }
  return Buffer.from(zipSync(entries));
}

/** Where a zip's directory keeps each of an entry's fields. */
const fields = { flags: [8, 2], method: [10, 2], checksum: [16, 4], size: [24, 4] } as const;

/** Changes what the zip's directory says of one entry. */
export function tampered(zip: Buffer, path: string, field: keyof typeof fields, value: number): Buffer {
  const [offset, length] = fields[field];
  const nameOffset = 46;
  zip.writeUIntLE(value, zip.lastIndexOf(path) - nameOffset + offset, length);
  return zip;
}

export async function tarGzOf(
  files: Files,
  ...special: (Partial<Header> & { name: string })[]
): Promise<Buffer> {
  const tar = pack();
  for (const [name, data] of Object.entries(files)) tar.entry({ name }, data);
  for (const header of special) tar.entry(header);
  tar.finalize();
  return gzipSync(await buffer(tar as AsyncIterable<Buffer>), { level: 1 });
}
