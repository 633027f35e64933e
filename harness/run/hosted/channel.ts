import { randomBytes } from "node:crypto";
import type { RunSettings } from "../language.js";
import { type Ending, launch, type Launched, type LaunchRequest } from "../launcher/launch.js";
import type { TimeLimit } from "../launcher/quiet-clock.js";
import type { Used } from "../program.js";
import { Reader, Writer } from "./wire.js";

/** `printed` is whatever came on standard output since the last message. */
export type Received = { printed: Buffer } & (
  | { kind: "message"; message: Reader }
  /** The process is gone. With `killedFor`, it took too long or printed too much. */
  | ({ kind: "ended"; stderr: string; killedFor?: TimeLimit | "output" } & Ending)
);

const sealBytes = 8;
const headerBytes = sealBytes + 4;
const keptErrorBytes = 4096;
/** Starting takes well under a second; this is for a busy machine on which a `QuietClock` cannot see processes. */
const startSeconds = 120;

/**
 * A conversation with one of our servers in the sandbox. Each of its messages starts with a seal, a secret that
 * it is told first, so nothing that a student's code prints can pass for one.
 */
export class Channel {
  private readonly seal = makeSeal();
  private unread: Buffer = Buffer.alloc(0);
  /** Room that follows `unread` in memory. */
  private spare: Buffer = Buffer.alloc(0);
  private arrived: Buffer[] = [];
  private searched = 0;
  private stderr = "";
  private ending?: Ending;
  private wake = (): void => undefined;

  private constructor(private readonly child: Launched) {
    child.stdout.on("data", (chunk: Buffer) => {
      this.arrived.push(chunk);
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

  /** Starts a server, sends it `setup`, and waits for its first message. Throws if it fails to start twice. */
  static open(request: LaunchRequest, settings: RunSettings, setup?: Writer): Promise<Channel> {
    return Channel.start(request, settings, setup).catch(() => Channel.start(request, settings, setup));
  }

  private static async start(
    request: LaunchRequest,
    settings: RunSettings,
    setup?: Writer,
  ): Promise<Channel> {
    const channel = new Channel(await launch(request, settings));
    if (setup) channel.send(setup);
    const first = await channel.receive(startSeconds, keptErrorBytes * 100);
    // Starting is our cost, and not the program's.
    channel.takeUsed();
    if (first.kind === "message") return channel;
    const said = `${first.printed.toString()}${first.stderr}`.trim();
    throw new Error(`${request.command} did not start in the sandbox (exit code ${first.code}). ${said}`);
  }

  send(message: Writer): void {
    this.child.stdin.write(message.message());
  }

  /** Waits for the next message. The process is killed if that takes over `seconds`, on a `QuietClock`, or `maxBytes`. */
  async receive(seconds: number, maxBytes: number): Promise<Received> {
    const ready = this.take();
    if (ready) return ready;
    let killedFor: TimeLimit | "output" | undefined;
    const kill = (reason: typeof killedFor): void => {
      killedFor ??= reason;
      void this.child.stop();
    };
    this.child.clock.start(seconds, kill);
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
      this.child.clock.stop();
    }
  }

  takeUsed(): Used {
    return this.child.clock.takeUsed();
  }

  async close(): Promise<void> {
    this.child.stdout.resume();
    await this.child.stop();
  }

  /** Room is doubled, since a flood may come a few bytes at a time. */
  private append(chunk: Buffer): void {
    const length = this.unread.length + chunk.length;
    if (chunk.length > this.spare.length) {
      const room = Buffer.allocUnsafeSlow(2 * length);
      this.unread = room.subarray(0, this.unread.copy(room));
      this.spare = room.subarray(this.unread.length);
    }
    this.spare = this.spare.subarray(chunk.copy(this.spare));
    this.unread = Buffer.from(this.unread.buffer, this.unread.byteOffset, length);
  }

  private take(): Received | undefined {
    for (const chunk of this.arrived.splice(0)) this.append(chunk);
    const unread = this.unread;
    const start = unread.indexOf(this.seal, this.searched);
    this.searched = start >= 0 ? start : Math.max(0, unread.length - sealBytes);
    if (start < 0 || start + headerBytes > unread.length) return undefined;
    const end = start + headerBytes + unread.readUInt32BE(start + sealBytes);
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
