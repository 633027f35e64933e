import { writeSync } from "node:fs";
import seedrandom from "seedrandom";
import { type Reader, Writer } from "../../hosted/wire.js";
import type { Crash, RawOutcome } from "../../outcome.js";
import { logEvents } from "../../program.js";
import { readUncaught, writeUncaught } from "../uncaught.js";
import { Watch } from "./watch.js";

export interface HostLimits {
  cpuSeconds: number;
  outputBytes: number;
  blankLines: number;
}

const keptErrorCharacters = 4096;
/** Output is sent at once, so that a kill loses none, until a run has written this often. It then goes in bundles. */
const writesAtOnce = 2000;
const bundleWrites = 200;

/** One run of the program, from its request to its report. */
export class Run {
  readonly args: string[];
  readonly seed: number;
  readonly watch?: Watch;
  /** The first ending stands. */
  private ending?: Crash;
  private code = 0;
  private readonly typed: string[];
  private readonly tape: number[];
  private readonly repeats: number;
  private readonly afterTape: () => number;
  private readonly budget: number;
  private readonly boundsToLog: number;
  private readonly bounds: number[] = [];
  private drawn = 0;
  private steps = 0;
  private printed = 0;
  private writes = 0;
  private unsent: Buffer[] = [];
  private linesRead = 0;
  private stderr = "";

  constructor(
    request: Reader,
    readonly limits: HostLimits,
  ) {
    this.args = request.texts();
    this.typed = request.text().match(/.*\n/g) ?? [];
    this.tape = request.numbers();
    this.repeats = request.integer();
    this.seed = request.integer();
    this.budget = request.number();
    this.boundsToLog = request.integer();
    if (request.flag()) this.watch = new Watch(request);
    this.afterTape = seedrandom.alea(String(this.seed));
  }

  readonly step = (): void => {
    if (this.ending !== undefined || this.steps >= this.budget) this.stop("steps");
    this.steps++;
  };

  /** A fraction. `bound` is what it will be scaled to, or 0. */
  draw(bound: number): number {
    if (this.drawn < this.boundsToLog) this.bounds.push(bound);
    const past = this.drawn++ - this.tape.length;
    return past < this.repeats ? (this.tape.at(Math.min(past, -1)) ?? 0) : this.afterTape();
  }

  print(descriptor: 1 | 2, data: string | Uint8Array): void {
    if (this.ending !== undefined) return;
    const bytes = Buffer.from(data);
    const kept = bytes.subarray(0, this.limits.outputBytes - this.printed);
    this.printed += kept.length;
    this.watch?.log(descriptor === 1 ? logEvents.stdout : logEvents.stderr, kept.length);
    if (descriptor === 1) this.send(kept);
    else this.stderr = (this.stderr + kept.toString()).slice(0, keptErrorCharacters);
    // The next step throws. Throwing here would only upset the stream that called.
    if (kept.length < bytes.length) this.endHere("output");
  }

  flush(): void {
    writeFully(Buffer.concat(this.unsent.splice(0)));
  }

  private send(bytes: Buffer): void {
    if (++this.writes <= writesAtOnce) writeFully(bytes);
    else if (this.unsent.push(bytes) === bundleWrites) this.flush();
  }

  /** Types the next line, or presses Enter, unless the input has ended. */
  readLine(): string | null {
    const typed = this.typed[this.linesRead++];
    // A terminal shows the Enter, so what follows is not on the question's line.
    if (typed !== undefined) this.print(1, "\n");
    return typed ?? (this.linesRead <= this.limits.blankLines ? "\n" : null);
  }

  exit(code: number): void {
    if (this.ending !== undefined) return;
    this.ending = { ending: "exited", error: "", frames: [] };
    this.code = code & 0xff;
  }

  crash(thrown: unknown): void {
    this.ending ??= readUncaught(writeUncaught(thrown));
  }

  /** Unwinds the program. Catching this is no use: each catch block starts with a step. */
  stop(limit: RawOutcome["ending"]): never {
    this.endHere(limit);
    throw ended;
  }

  endHere(limit: RawOutcome["ending"]): void {
    this.ending ??= {
      ending: limit,
      error: "",
      frames: readUncaught(writeUncaught(new Error()))?.frames ?? [],
    };
  }

  hasEnded(): boolean {
    return this.ending !== undefined;
  }

  wasStopped(): boolean {
    return this.ending?.ending !== "exited" && this.ending?.ending !== "crashed";
  }

  report(retires: boolean): Writer {
    const { ending = "exited", error = "", frames = [] } = this.ending ?? {};
    const report = new Writer().text(ending).integer(this.code).number(this.steps).flag(retires);
    report
      .flag(this.linesRead > 0)
      .text(this.stderr)
      .numbers(this.bounds)
      .text(error);
    report.list(frames, ({ place, name, line }) => report.text(place).text(name).integer(line));
    return report.list(this.watch?.entries ?? [], (entry) => report.integer(entry));
  }
}

const ended = new Error("The run has ended.");

export function writeFully(bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += writeSync(1, bytes, done);
}
