import pLimit from "p-limit";
import { megabyte } from "../../limits.js";
import type { RunSettings } from "../language.js";
import type { LaunchRequest } from "../launcher/launch.js";
import { addUsed, needsSecondShowing } from "../launcher/second-showing.js";
import { wallClockSeconds } from "../limit-names.js";
import { bareOutcome, endingOf, type RawOutcome, type Terms, toOutcome } from "../outcome.js";
import {
  type BatchOptions,
  type BatchProgram,
  type CodeMap,
  longestLog,
  type Outcome,
  type RunRequest,
  type Used,
} from "../program.js";
import { Channel, type Received } from "./channel.js";
import { batchMessage, readReport, setupMessage, stepBudget } from "./messages.js";
import type { WatchedBuild } from "./watched-build.js";
import type { Writer } from "./wire.js";

/** What a language tells about its host: a process that runs one program many times. */
export interface Host extends Terms {
  /** Asked for at each start, so that what it needs from the cache is checked again. */
  launch(): Promise<LaunchRequest>;
  /** Whether the program could print, or end the process, behind the host's back. */
  needsCare: boolean;
  /** Adds the program to the host's set-up message. */
  addProgram(setup: Writer): void;
  buildWatched(): WatchedBuild;
  /** Whether it refers to files, the network or the like. With no full sandbox, it is then never edited. */
  reachesOut: boolean;
  /** What to tell the user, if a run failed by the host's fault. */
  ownFault?(outcome: RawOutcome): string | undefined;
}

/** Room for a report beside a run's output. */
const reportBytes = 256 * 1024 + 4 * longestLog;

/** Starts its host on first use, and another whenever a run takes one down. */
export class HostedProgram implements BatchProgram {
  readonly kind = "batch";
  readonly steerable = true;
  readonly submissionSeconds: number;
  private readonly oneAtATime = pLimit(1);
  private channel?: Channel;
  private watched?: WatchedBuild;
  /** The channel whose host has been sent the watched program. */
  private watching?: Channel;
  private careful: boolean;
  private closed = false;

  constructor(
    private readonly host: Host,
    private readonly settings: RunSettings,
  ) {
    this.careful = host.needsCare;
    this.submissionSeconds = settings.limits.submissionSeconds;
  }

  runBatch(
    requests: readonly RunRequest[],
    { maxStopped = Infinity, charge }: BatchOptions = {},
  ): Promise<Outcome[]> {
    return this.oneAtATime(async () => {
      const outcomes: Outcome[] = [];
      let stopsLeft = maxStopped;
      let channel: Channel | undefined;
      let firstShowing: Used | undefined;
      for (let request; (request = requests[outcomes.length]) && stopsLeft > 0;) {
        if (channel === undefined || channel !== this.channel) {
          channel = await this.open();
          this.send(channel, requests.slice(outcomes.length), stopsLeft);
        }
        const raw = await this.nextOutcome(channel, request, firstShowing !== undefined);
        const used = firstShowing ? addUsed(firstShowing, channel.takeUsed()) : channel.takeUsed();
        firstShowing = raw === undefined ? used : undefined;
        if (raw === undefined) continue;
        // An edit may well make a program invalid, and a program that cannot be watched is judged without.
        const fault = request.watch ? undefined : this.host.ownFault?.(raw);
        if (fault !== undefined) {
          await this.retire();
          throw new Error(fault);
        }
        const outcome = this.present(raw, request);
        outcomes.push(outcome);
        if (charge?.(outcome, used) === false && outcomes.length < requests.length) {
          // It has gone on to the next run.
          await this.retire();
          break;
        }
        if (outcome.kind !== "stopped") continue;
        stopsLeft--;
        // The host took this run for a crash, so its count of stops is now behind ours.
        if (raw.ending === "crashed") await this.retire();
      }
      return outcomes;
    });
  }

  codeMap(): CodeMap {
    return this.watchedBuild();
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.retire();
  }

  private watchedBuild(): WatchedBuild {
    const mayEdit = !this.host.reachesOut || this.settings.sandbox === "bubblewrap";
    return (this.watched ??= { ...this.host.buildWatched(), ...(!mayEdit && { edits: [] }) });
  }

  private send(channel: Channel, requests: readonly RunRequest[], stopsLeft: number): void {
    const { limits } = this.settings;
    if (!requests.some(({ watch }) => watch)) return channel.send(batchMessage(requests, stopsLeft, limits));
    const watched = this.watchedBuild();
    channel.send(
      batchMessage(
        requests,
        stopsLeft,
        limits,
        channel === this.watching ? { edits: watched.edits } : watched,
      ),
    );
    this.watching = channel;
  }

  private async open(): Promise<Channel> {
    if (this.channel === undefined && !this.closed) {
      const setup = setupMessage(this.settings.limits, this.careful);
      this.host.addProgram(setup);
      this.channel = await Channel.open(await this.host.launch(), this.settings, setup);
    }
    if (this.channel !== undefined && !this.closed) return this.channel;
    await this.retire();
    throw new Error("The program has been closed.");
  }

  private async retire(): Promise<void> {
    const channel = this.channel;
    this.channel = undefined;
    await channel?.close();
  }

  /** Gives nothing if the run must be made again, in a new host. */
  private async nextOutcome(
    channel: Channel,
    { seconds = Infinity }: RunRequest,
    isSecondShowing: boolean,
  ): Promise<RawOutcome | undefined> {
    const { limits } = this.settings;
    const outputBytes = limits.outputMegabytes * megabyte;
    const received = await channel.receive(
      Math.min(seconds, wallClockSeconds(limits)),
      outputBytes + reportBytes,
    );
    const printed = received.printed.subarray(0, outputBytes);
    if (received.kind === "message") {
      const report = readReport(received.message, printed);
      const flooded = received.printed.length > outputBytes;
      if (report.retires || flooded) await this.retire();
      if (report.ending === "wall-clock" && !isSecondShowing) return undefined;
      return flooded ? { ...report, ending: "output" } : report;
    }
    await this.retire();
    if (this.closed) return undefined;
    if (!this.careful) {
      // Reports were still in the host's buffer, so only a host that buffers nothing can tell which run did it.
      this.careful = true;
      return undefined;
    }
    const ending = causeOfDeath(received);
    const limit = ending === "exited" || ending === "crashed" ? undefined : ending;
    if (!isSecondShowing && needsSecondShowing(limit, received.code)) return undefined;
    return bareOutcome(ending, received.code, printed, received.stderr);
  }

  private present(raw: RawOutcome, request: RunRequest): Outcome {
    const { limits } = this.settings;
    raw.bounds = request.logDraws ? (raw.bounds ?? []) : undefined;
    if (!request.watch?.log) raw.log = undefined;
    const inForce = raw.ending === "steps" ? { ...limits, steps: stepBudget(request, limits) } : limits;
    return toOutcome(raw, this.host, inForce);
  }
}

function causeOfDeath(death: Received & { kind: "ended" }): RawOutcome["ending"] {
  if (death.overfilled) return "disk";
  if (death.killedFor) return death.killedFor;
  if (/out of memory|OutOfMemoryError/.test(death.stderr)) return "memory";
  return endingOf(death.code, death.stderr);
}
