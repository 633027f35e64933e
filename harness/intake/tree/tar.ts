import { PassThrough, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract, type Header } from "tar-stream";
import { messageOf } from "../../input-error.js";
import { Refusal, Unreadable } from "../refusal.js";
import { ArchiveTree } from "./archive-tree.js";
import type { Bytes } from "./bytes.js";
import type { Entry, Folder } from "./entry.js";

/** Hears of what is unpacked as it comes, and throws a `Refusal` to stop it. */
export interface Meter {
  countEntries(count: number): void;
  countUnpacked(size: number): void;
}

const chunkSize = 64 * 1024;

/** Plain or compressed. */
export function isTar(bytes: Bytes): boolean {
  return isGzip(bytes) || bytes.slice(257, 5).toString() === "ustar";
}

/** A tar has no directory, so it is unpacked into memory in one pass. */
export async function openTar(bytes: Bytes, name: string, meter: Meter): Promise<Folder> {
  const tree = new ArchiveTree(() => meter.countEntries(1));
  const entries = extract();
  const add = async (header: Header, content: AsyncIterable<unknown>): Promise<void> => {
    meter.countEntries(1);
    const chunks: Buffer[] = [];
    for await (const chunk of content) chunks.push(chunk as Buffer);
    tree.add(header.name, header.type === "directory" ? undefined : (leaf) => leafOf(header, chunks, leaf));
  };
  entries.on("entry", (header, content, next) => void add(header, content).then(() => next(), next));
  const metered = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      meter.countUnpacked(chunk.length);
      yield chunk;
    }
  };
  try {
    const unzip = isGzip(bytes) ? createGunzip({ chunkSize }) : new PassThrough();
    await pipeline(Readable.from(chunksOf(bytes)), unzip, metered, entries);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Unreadable(`${name} is damaged, or is not a tar archive: ${messageOf(error)}`);
  }
  return tree.asFolder(name);
}

function isGzip(bytes: Bytes): boolean {
  return bytes.slice(0, 2).toString("hex") === "1f8b";
}

function* chunksOf(bytes: Bytes): Generator<Buffer> {
  for (let start = 0; start < bytes.size; start += chunkSize) yield bytes.slice(start, chunkSize);
}

function leafOf({ type, name: path, linkname, size }: Header, chunks: Buffer[], name: string): Entry {
  const target = linkname ?? "";
  if (type === "symlink") return { kind: "link", name, target: () => target };
  if (type === "link") {
    // A hard link's target starts from the archive's root.
    const depth = path.split("/").filter((part) => part !== "" && part !== ".").length - 1;
    return { kind: "link", name, target: () => (target.startsWith("/") ? "" : "../".repeat(depth)) + target };
  }
  if (type === "fifo" || type === "block-device" || type === "character-device") {
    return { kind: "hazard", name, reason: `${name} is a pipe or a device, not a file.` };
  }
  return { kind: "file", name, size: () => size, read: () => Buffer.concat(chunks) };
}
