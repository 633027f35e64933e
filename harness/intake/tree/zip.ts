import { isUtf8 } from "node:buffer";
import { constants as fileModes } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { messageOf } from "../../input-error.js";
import { Refusal, Unreadable } from "../refusal.js";
import { ArchiveTree } from "./archive-tree.js";
import type { Bytes } from "./bytes.js";
import type { Entry, Folder } from "./entry.js";

/** Where an entry's data lies. It is all that is kept of each of a download's many entries. */
interface Packed {
  offset: number;
  packedSize: number;
  size: number;
  method: number;
  checksum: number;
  encrypted: boolean;
}

const methods = { stored: 0, deflated: 8 };
const utf8Flag = 0x800;
const localHeaderSize = 30;
const longestLink = 4096;

/** Reads a zip's directory only. `countEntries` hears of its entries before they are kept, and may refuse. */
export async function openZip(
  bytes: Bytes,
  name: string,
  countEntries: (count: number) => void,
): Promise<Folder> {
  const tree = new ArchiveTree(() => countEntries(1));
  try {
    // yauzl's own check of names gives up on the whole zip, where only one student should be refused.
    const options = { decodeStrings: false, validateEntrySizes: false, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(bytes), bytes.size, options);
    countEntries(zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      tree.add(path, path.endsWith("/") ? undefined : (leaf) => leafOf(bytes, entry, leaf));
    }
  } catch (error) {
    if (error instanceof Refusal || isSystemError(error)) throw error;
    throw new Unreadable(`${name} is damaged, or is not a zip: ${messageOf(error)}`);
  }
  return tree.asFolder(name);
}

class Reader extends yauzl.RandomAccessReader {
  constructor(private readonly bytes: Bytes) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ): void {
    Promise.resolve()
      .then(() => this.bytes.slice(position, length).copy(buffer, offset))
      .then((count) => done(null, count), done)
      .catch(done);
  }
}

/** Many tools write UTF-8 names without the flag; a name that is not valid UTF-8 is CP437. */
function pathOf({ fileNameRaw, extraFields }: yauzl.Entry): string {
  return yauzl.getFileNameLowLevel(isUtf8(fileNameRaw) ? utf8Flag : 0, fileNameRaw, extraFields, false);
}

function leafOf(bytes: Bytes, entry: yauzl.Entry, name: string): Entry {
  const packed: Packed = {
    offset: entry.relativeOffsetOfLocalHeader,
    packedSize: entry.compressedSize,
    size: entry.uncompressedSize,
    method: entry.compressionMethod,
    checksum: entry.crc32,
    encrypted: entry.isEncrypted(),
  };
  const read = (): Buffer => unpack(bytes, packed, name);
  const isLink = ((entry.externalFileAttributes >>> 16) & fileModes.S_IFMT) === fileModes.S_IFLNK;
  return isLink && packed.size <= longestLink
    ? { kind: "link", name, target: () => read().toString() }
    : { kind: "file", name, size: () => packed.size, read };
}

function unpack(bytes: Bytes, packed: Packed, name: string): Buffer {
  if (packed.encrypted) throw new Unreadable(`${name} is encrypted. Zip it again with no password.`);
  if (!Object.values(methods).includes(packed.method)) {
    throw new Unreadable(`${name} is packed in an unusual way (zip method ${packed.method}). Use Deflate.`);
  }
  const data = inflate(bytes, packed);
  if (data?.length === packed.size && crc32(data) === packed.checksum) return data;
  throw new Unreadable(`${name} is damaged: its data does not match the size and checksum in its zip.`);
}

/** Stops at the declared size, which limits were checked against, so a lying entry is no bomb. */
function inflate(bytes: Bytes, { offset, packedSize, size, method }: Packed): Buffer | undefined {
  const header = bytes.slice(offset, localHeaderSize);
  if (header.length < localHeaderSize || packedSize > size * 1.2 + 1024) return undefined;
  const start = offset + localHeaderSize + header.readUInt16LE(26) + header.readUInt16LE(28);
  const data = bytes.slice(start, packedSize);
  if (method === methods.stored || packedSize === 0) return data;
  try {
    return inflateRawSync(data, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch {
    return undefined;
  }
}

function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}
