import { randomBytes } from "node:crypto";
import type { RunSettings } from "../language.js";
import { type Ending, launch, type Launched, type LaunchRequest } from "../launcher/launch.js";
import { Reader, Writer } from "./wire.js";

/** `printed` is whatever came on standard output since the last message. */
export type Received = { printed: Buffer } & (
  | { kind: "message"; message: Reader }
  /** The process is gone. With `killedFor`, it took too long or printed too much. */
  | ({ kind: "ended"; stderr: string; killedFor?: "wall-clock" | "output" } & Ending)
);

const sealBytes = 8;
const headerBytes = sealBytes + 4;
const keptErrorBytes = 4096;
/** Starting takes well under a second of CPU; this is for a machine that is very busy. */
const startSeconds = 300;

/**
 * A conversation with one of our servers in the sandbox. Each of its messages starts with a seal, a secret that
 * it is told first, so nothing that a student's code prints can pass for one.
 */
export class Channel {
  private readonly seal = makeSeal();
  private unread: Buffer = Buffer.alloc(0);
  private arrived: Buffer[] = [];
  private searched = 0;
  /** How many more bytes to wait for, so that a long message is not copied anew for each chunk of it. */
  private awaited = 0;
  private stderr = "";
  private ending?: Ending;
  private wake = (): void => undefined;

  private constructor(private readonly child: Launched) {
    child.stdout.on("data", (chunk: Buffer) => {
      this.arrived.push(chunk);
      this.awaited -= chunk.length;
      // A process that prints while nobody asks must wait, not fill our memory.
      if (this.arrived.length > 1000) child.stdout.pause();
      this.wake();
    });
    child.stderr.on("data", (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk.toString()).slice(-keptErrorBytes);
    });
    void child.ended.then((ending) => {
      this.ending = ending;
      this.wake();
    });
    this.send(new Writer().raw(this.seal));
  }

  /** Starts a server, sends it `setup`, and waits for its first message. */
  static async open(request: LaunchRequest, settings: RunSettings, setup?: Writer): Promise<Channel> {
    const channel = new Channel(await launch(request, settings));
    if (setup) channel.send(setup);
    const first = await channel.receive(startSeconds, keptErrorBytes * 100);
    if (first.kind === "message") return channel;
    const said = `${first.printed.toString()}${first.stderr}`.trim();
    throw new Error(`${request.command} did not start in the sandbox (exit code ${first.code}). ${said}`);
  }

  send(message: Writer): void {
    this.child.stdin.write(message.message());
  }

  /** Waits for the next message. The process is killed if that takes over `seconds` or `maxBytes`. */
  async receive(seconds: number, maxBytes: number): Promise<Received> {
    const ready = this.take();
    if (ready) return ready;
    let killedFor: "wall-clock" | "output" | undefined;
    const kill = (reason: typeof killedFor): void => {
      killedFor ??= reason;
      void this.child.stop();
    };
    const timer = setTimeout(kill, seconds * 1000, "wall-clock");
    try {
      while (this.ending === undefined) {
        if (this.unread.length > maxBytes) kill("output");
        this.child.stdout.resume();
        await new Promise<void>((resolve) => (this.wake = resolve));
        const next = killedFor ? undefined : this.take();
        if (next) return next;
      }
      return { kind: "ended", printed: this.unread, stderr: this.stderr, killedFor, ...this.ending };
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.child.stdout.resume();
    await this.child.stop();
  }

  private take(): Received | undefined {
    if (this.awaited > 0) return undefined;
    if (this.arrived.length > 0) this.unread = Buffer.concat([this.unread, ...this.arrived.splice(0)]);
    const unread = this.unread;
    const start = unread.indexOf(this.seal, this.searched);
    this.searched = start >= 0 ? start : Math.max(0, unread.length - sealBytes);
    if (start < 0 || start + headerBytes > unread.length) return undefined;
    const end = start + headerBytes + unread.readUInt32BE(start + sealBytes);
    // No more than it holds already, or a false length would let a flood past `maxBytes`.
    this.awaited = Math.min(end - unread.length, unread.length);
    if (end > unread.length) return undefined;
    this.unread = unread.subarray(end);
    this.searched = 0;
    const message = new Reader(unread.subarray(start + headerBytes, end));
    return { kind: "message", printed: unread.subarray(0, start), message };
  }
}

/** Servers hold it as a double, so its first byte rules out NaN and zero. That byte starts no UTF-8 character. */
function makeSeal(): Buffer {
  return randomBytes(sealBytes).fill(0xbf, 0, 1);
}
