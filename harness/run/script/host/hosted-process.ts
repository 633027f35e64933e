import { EventEmitter } from "node:events";
import { Readable, Writable } from "node:stream";
import type { Clock } from "./clock.js";
import type { Run } from "./run.js";

/** The `process` that one run sees. */
export class HostedProcess extends EventEmitter {
  readonly env = {};
  readonly platform = process.platform;
  readonly version = process.version;
  readonly versions = process.versions;
  readonly pid = process.pid;
  readonly execPath = process.execPath;
  readonly execArgv = [];
  readonly cwd = process.cwd;
  readonly nextTick = process.nextTick;
  readonly memoryUsage = process.memoryUsage;
  readonly stdout: Writable;
  readonly stderr: Writable;
  readonly hrtime: (since?: [number, number]) => [number, number];
  exitCode?: number;
  readonly #run: Run;
  #stdin?: Readable;

  constructor(
    readonly argv: string[],
    run: Run,
    clock: Clock,
  ) {
    super();
    this.#run = run;
    this.stdout = screen(run, 1);
    this.stderr = screen(run, 2);
    const nanoseconds = (): number => Math.floor((clock.sinceStart() + (run.seed >>> 0)) * 1e6);
    const hrtime = ([seconds, nanos]: [number, number] = [0, 0]): [number, number] => {
      const passed = nanoseconds() - seconds * 1e9 - nanos;
      return [Math.floor(passed / 1e9), passed % 1e9];
    };
    this.hrtime = Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) });
  }

  get stdin(): Readable {
    return (this.#stdin ??= Object.assign(new Readable({ read: () => undefined }), { fd: 0 }));
  }

  readonly exit = (code = this.exitCode): never => {
    this.finish(code);
    return this.#run.stop("exited");
  };

  finish(code = this.exitCode): void {
    const listeners = this.listeners("exit");
    this.removeAllListeners("exit");
    for (const listener of listeners) listener(code ?? 0);
    this.#run.exit(Number(code ?? 0));
  }

  /** Gives a program that is waiting for input one line, or the end. Returns false if it is not waiting. */
  type(): boolean {
    const stdin = this.#stdin;
    if (!stdin?.readable || !(stdin.readableFlowing || stdin.listenerCount("readable") > 0)) return false;
    stdin.push(this.#run.readLine());
    return true;
  }
}

function screen(run: Run, fd: 1 | 2): Writable {
  const write = (chunk: Buffer, _: unknown, done: () => void): void => {
    run.print(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}
