import { constants } from "node:os";
import { megabyte } from "../../limits.js";
import type { RunSettings } from "../language.js";
import { launch, type Launched } from "../launcher/launch.js";
import { collect } from "../launcher/run-to-end.js";
import { needsSecondShowing } from "../launcher/second-showing.js";
import { nameLimit, wallClockSeconds } from "../limit-names.js";
import type { Budget, Play, Reply, RunLimit, Used } from "../program.js";
import { withFolder } from "./temporary-folder.js";
import { compilerAccess } from "./toolchain.js";

const crashes: Record<number, string> = {
  [constants.signals.SIGSEGV]: "a segmentation fault",
  [constants.signals.SIGBUS]: "a bus error",
  [constants.signals.SIGFPE]: "a division by zero",
  [constants.signals.SIGABRT]: "an abort",
  [constants.signals.SIGILL]: "an illegal instruction",
  [constants.signals.SIGTRAP]: "a trap",
};

const leastCpuShare = 0.04;

/** Enough of a flood to show what it repeats. */
const floodBytes = 16_384;

/** Our end of `shim/host.c`: one sandbox, in which each game is a fork. */
export class Host {
  /** The limit at which a game ended it: the clock, or a scratch folder that has no size limit of its own. */
  endedAt?: RunLimit;
  /** Whether its last reply needs a second showing. */
  isInDoubt = false;
  private seconds: number;
  private received: Buffer = Buffer.alloc(0);
  private pending?: { accept(reply?: Reply, isLast?: boolean): void; reject(error: Error): void };
  private failure?: Error;

  /** Waits for an answer before it returns, after which the host has no more need of its file. */
  static open(
    executable: Uint8Array,
    settings: RunSettings,
    env: Record<string, string> = {},
  ): Promise<Host> {
    const { limits } = settings;
    const numbers = [limits.outputMegabytes * megabyte, limits.heapMegabytes * megabyte];
    return withFolder([["game", executable]], async (game) => {
      const request = {
        command: "../game/game",
        args: [],
        mounts: { game },
        toolchain: compilerAccess().toolchain,
      };
      const limited = { ...request, env: { ...env, BIGFISH_LIMITS: numbers.map(Math.ceil).join(" ") } };
      const host = new Host(await launch(limited, settings), settings);
      await host.send([commandFor(null)]);
      if (host.endedAt) throw new Error("The host of the C program did not start.");
      return host;
    });
  }

  private constructor(
    private readonly child: Launched,
    private readonly settings: RunSettings,
  ) {
    this.seconds = wallClockSeconds(settings.limits);
    const stderr = collect(child.stderr, 2000);
    child.stdout.on("data", (chunk: Buffer) => this.receive(chunk));
    void child.ended.then(({ code, overfilled }) => {
      if (overfilled) this.endedAt = "disk";
      if (this.endedAt) return this.pending?.accept(this.reply(this.endedAt, 0, Buffer.alloc(0)), true);
      this.failure = new Error(
        `The host of the C program ended with code ${code}. ${stderr().toString()}`.trim(),
      );
      this.pending?.reject(this.failure);
    });
  }

  async start(
    { clock, lines }: Play,
    { steps = Infinity, bytes = Infinity, seconds = Infinity }: Budget = {},
  ): Promise<[Reply, ...Reply[]]> {
    const { limits } = this.settings;
    this.seconds = Math.min(seconds, wallClockSeconds(limits));
    // An empty loop takes no steps, so its CPU time is cut in the same proportion.
    const share = Math.min(1, Math.max(steps / limits.steps, leastCpuShare));
    const budget = [
      Math.min(steps, limits.steps),
      Math.min(bytes, limits.outputMegabytes * megabyte),
      limits.cpuSeconds * share * 1e6,
    ];
    return inPlay(
      await this.send([`start ${clock} ${budget.map(Math.ceil).join(" ")}`, ...lines.map(commandFor)]),
    );
  }

  async type(line: string | null): Promise<Reply> {
    return inPlay(await this.send([commandFor(line)]))[0];
  }

  takeUsed(): Used {
    return this.child.clock.takeUsed();
  }

  async close(): Promise<void> {
    await this.child.stop();
  }

  /** Sends commands in one write, which spares a round trip for each. */
  private send(commands: readonly string[]): Promise<Reply[]> {
    if (this.endedAt) return Promise.resolve([this.reply(this.endedAt, 0, Buffer.alloc(0))]);
    const { clock } = this.child;
    const startClock = (): void =>
      clock.start(this.seconds, (limit) => {
        this.endedAt = limit;
        void this.child.stop();
      });
    return new Promise<Reply[]>((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const replies: Reply[] = [];
      let due = commands.length;
      const accept = (reply?: Reply, isLast = false): void => {
        if (reply) replies.push(reply);
        if (--due > 0 && !isLast) startClock();
        else resolve(replies);
      };
      this.pending = { accept, reject };
      startClock();
      this.child.stdin.write(`${commands.join("\n")}\n`);
    }).finally(() => clock.stop());
  }

  private receive(chunk: Buffer): void {
    this.received = this.received.length === 0 ? chunk : Buffer.concat([this.received, chunk]);
    for (let body = this.received.indexOf("\n") + 1; body > 0; body = this.received.indexOf("\n") + 1) {
      const [kind = "", number, length] = this.received.toString("latin1", 0, body).split(" ");
      const end = body + Number(length);
      if (end > this.received.length) return;
      const printed = this.received.subarray(body, end);
      this.received = this.received.subarray(end);
      this.pending?.accept(kind === "ended" ? undefined : this.reply(kind, Number(number), printed));
    }
  }

  private reply(kind: string, number: number, printed: Buffer): Reply {
    this.isInDoubt = needsSecondShowing(kind === "signal" ? undefined : kind, 128 + number);
    if (kind === "waiting") return { kind, steps: number, stdout: printed.toString() };
    if (kind === "exited") return { kind, code: number, stdout: printed.toString() };
    if (kind === "signal") {
      return {
        kind: "crashed",
        error: crashes[number] ?? `signal ${number}`,

        stdout: printed.toString(),
      };
    }
    const limit = kind as RunLimit;
    const stdout = printed.toString("utf8", 0, floodBytes);
    return { kind: "stopped", limit, allowed: nameLimit(limit, this.settings.limits), stdout };
  }
}

function inPlay([first, ...rest]: Reply[]): [Reply, ...Reply[]] {
  if (first === undefined) throw new Error("A line was typed into a game that had ended.");
  return [first, ...rest];
}

function commandFor(line: string | null): string {
  return line === null ? "end" : `type ${line.replaceAll("\n", " ").slice(0, 200)}`;
}
