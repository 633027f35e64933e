import { constants } from "node:os";
import { megabyte } from "../../files/limits.js";
import type { RunSettings } from "../language.js";
import { launch, type Launched } from "../launcher/launch.js";
import { collect } from "../launcher/run-to-end.js";
import { nameLimit, wallClockSeconds } from "../limit-names.js";
import type { Budget, Reply, RunLimit } from "../program.js";
import { withFolder } from "./temporary-folder.js";
import { compilerAccess } from "./toolchain.js";

const crashes: Record<number, string> = {
  [constants.signals.SIGSEGV]: "a segmentation fault",
  [constants.signals.SIGBUS]: "a bus error",
  [constants.signals.SIGFPE]: "a division by zero",
  [constants.signals.SIGABRT]: "an abort",
  [constants.signals.SIGILL]: "an illegal instruction",
};

/** Enough of a flood to show what it repeats. */
const floodBytes = 16_384;

/** Our end of `shim/host.c`: one sandbox, in which each game is a fork. */
export class Host {
  private received: Buffer[] = [];
  private missing = 0;
  private pending?: { resolve(reply: Reply): void; reject(error: Error): void };
  private failure?: Error;

  /** Gives a host that has already run a game, after which it has no more need of its file. */
  static open(executable: Uint8Array, settings: RunSettings, env: Record<string, string> = {}): Promise<Host> {
    const { limits } = settings;
    const numbers = [
      limits.outputMegabytes * megabyte,
      limits.heapMegabytes * megabyte,
      limits.cpuSeconds * 1e6,
      wallClockSeconds(limits) * 1000,
    ];
    return withFolder([["game", executable]], async (game) => {
      const request = { command: "../game/game", args: [], mounts: { game }, toolchain: compilerAccess().toolchain };
      const limited = { ...request, env: { ...env, BIGFISH_LIMITS: numbers.map(Math.ceil).join(" ") } };
      const host = new Host(await launch(limited, settings), settings);
      await host.start(0, { steps: 1 });
      return host;
    });
  }

  private constructor(
    private readonly child: Launched,
    private readonly settings: RunSettings,
  ) {
    const stderr = collect(child.stderr, 2000);
    child.stdout.on("data", (chunk: Buffer) => this.receive(chunk));
    void child.ended.then(({ code }) => {
      this.failure = new Error(`The host of the C program ended with code ${code}. ${stderr().toString()}`.trim());
      this.pending?.reject(this.failure);
    });
  }

  start(clock: number, { steps = Infinity, bytes = Infinity }: Budget = {}): Promise<Reply> {
    const { limits } = this.settings;
    const budget = [Math.min(steps, limits.steps), Math.min(bytes, limits.outputMegabytes * megabyte)];
    return this.send(`start ${clock} ${budget.map(Math.ceil).join(" ")}`);
  }

  type(line: string | null): Promise<Reply> {
    return this.send(line === null ? "end" : `type ${line.replaceAll("\n", " ").slice(0, 200)}`);
  }

  async close(): Promise<void> {
    await this.child.stop();
  }

  private send(command: string): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.pending = { resolve, reject };
      this.child.stdin.write(`${command}\n`);
    });
  }

  private receive(chunk: Buffer): void {
    this.received.push(chunk);
    this.missing -= chunk.length;
    if (this.missing > 0) return;
    const bytes = Buffer.concat(this.received);
    const body = bytes.indexOf("\n") + 1;
    if (body === 0) return;
    const [kind = "", number, length] = bytes.toString("latin1", 0, body).split(" ");
    this.missing = body + Number(length) - bytes.length;
    if (this.missing > 0) return;
    this.received = [];
    this.pending?.resolve(this.reply(kind, Number(number), bytes.subarray(body)));
  }

  private reply(kind: string, number: number, printed: Buffer): Reply {
    if (kind === "waiting") return { kind, steps: number, stdout: printed.toString() };
    if (kind === "exited") return { kind, code: number, stdout: printed.toString() };
    if (kind === "signal") {
      return { kind: "crashed", error: crashes[number] ?? `signal ${number}`, stdout: printed.toString() };
    }
    const limit = kind as RunLimit;
    const stdout = printed.toString("utf8", 0, floodBytes);
    return { kind: "stopped", limit, allowed: nameLimit(limit, this.settings.limits), stdout };
  }
}
