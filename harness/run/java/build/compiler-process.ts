import pLimit from "p-limit";
import { megabyte } from "../../../limits.js";
import { Channel, type Received } from "../../hosted/channel.js";
import type { Reader, Writer } from "../../hosted/wire.js";
import type { RunSettings } from "../../language.js";
import { buildTooHard, buildTooSlow } from "../../limit-names.js";
import { compilerFlags } from "../jvm-flags.js";
import { serverLaunch } from "../servers.js";
import { compileMessage, type CompilerUnit } from "./compile-message.js";

/** Each `unit` is an index among the units given, or -1. */
export interface Compiled {
  built: boolean;
  used: boolean[];
  /** `offset` counts characters, or is -1. */
  errors: { code: string; message: string; unit: number; offset: number }[];
  classes: { name: string; unit: number; bytes: Uint8Array }[];
}

const largestReply = 64 * megabyte;
/** What a JVM prints when the source is more than javac can take. Any other death is not the student's doing. */
const overwhelmed = /OutOfMemoryError|StackOverflowError|com\.sun\.tools\.javac/;
/** The exit code of Compilation.java where javac does not take its options. */
const optionsRefused = 64;

/** One warm JVM in the sandbox, given one submission at a time, and replaced if a submission takes it down. */
export class CompilerProcess {
  private readonly oneAtATime = pLimit(1);
  private channel?: Promise<Channel>;
  private closed = false;

  constructor(private readonly settings: RunSettings) {}

  compile(units: readonly CompilerUnit[], release?: number): Promise<Compiled | { problem: string }> {
    return this.oneAtATime(async () => {
      const request = compileMessage(units, release);
      let reply = await this.ask(request);
      // Only a fresh compiler's death or stall shows that this submission was the cause.
      if (reply.kind === "ended" && (!reply.killedFor || reply.killedFor === "wall-clock"))
        reply = await this.ask(request);
      if (reply.kind === "message") return readReply(reply.message);
      if (reply.killedFor === "cpu" || reply.killedFor === "wall-clock")
        return { problem: buildTooSlow(this.settings.limits) };
      if (reply.code === optionsRefused)
        throw new Error(`This JDK cannot compile for the course's Java release: ${reply.stderr.trim()}`);
      if (reply.killedFor || overwhelmed.test(reply.stderr)) return { problem: buildTooHard };
      throw new Error(`The Java compiler ended with code ${reply.code}. ${reply.stderr}`);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.channel?.catch(() => undefined))?.close();
  }

  private async ask(request: Writer): Promise<Received> {
    if (this.closed) throw new Error("The compiler has been closed.");
    this.channel ??= serverLaunch("compiler", compilerFlags).then((launch) =>
      Channel.open(launch, this.settings),
    );
    const channel = await this.channel.catch((error: unknown) => {
      this.channel = undefined;
      throw error;
    });
    channel.send(request);
    const reply = await channel.receive(this.settings.limits.buildSeconds, largestReply);
    if (reply.kind === "ended") this.channel = undefined;
    return reply;
  }
}

function readReply(reply: Reader): Compiled {
  return {
    built: reply.flag(),
    used: reply.list(() => reply.flag()),
    errors: reply.list(() => ({
      code: reply.text(),
      message: reply.text(),
      unit: reply.integer(),
      offset: reply.integer(),
    })),
    // Copies, so that passing one class to a worker does not pass the whole reply with it.
    classes: reply.list(() => ({
      name: reply.text(),
      unit: reply.integer(),
      bytes: new Uint8Array(reply.bytes()),
    })),
  };
}
