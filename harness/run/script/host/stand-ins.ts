import { Console } from "node:console";
import { createRequire } from "node:module";
import type { Clock } from "./clock.js";
import type { HostedProcess } from "./hosted-process.js";
import type { Run } from "./run.js";

type Integers = Uint8Array | Uint16Array | Uint32Array | Int8Array | Int16Array | Int32Array;
type Exports = Record<string, (...args: unknown[]) => unknown>;

const real = createRequire(process.execPath);

/** Node's own globals, which a new context lacks. */
const shared = { Buffer, URL, TextEncoder, TextDecoder, structuredClone, queueMicrotask, AbortController };

/** The globals and built-in modules through which one run prints, reads, draws and waits. */
export function standIns(
  run: Run,
  clock: Clock,
  hosted: HostedProcess,
): { globals: Record<string, unknown>; builtIn(name: string): unknown } {
  const console = new Console({ stdout: hosted.stdout, stderr: hosted.stderr, ignoreErrors: false });
  const performance = { now: clock.sinceStart };
  const crypto = steeredCrypto(run);
  const sleep = (delay: number, value: unknown): Promise<unknown> =>
    new Promise((resolve) => clock.functions.setTimeout(resolve, delay, value));
  const replaced: Record<string, () => unknown> = {
    process: () => hosted,
    console: () => console,
    perf_hooks: () => ({ performance }),
    timers: () => clock.functions,
    "timers/promises": () => ({ setTimeout: sleep, setImmediate: (value: unknown) => sleep(0, value) }),
    crypto: () => overlay("node:crypto", { ...crypto, webcrypto: crypto }),
    fs: () => overlay("node:fs", standardFiles(run, real("node:fs") as Exports)),
  };
  return {
    globals: { ...shared, ...clock.functions, console, process: hosted, performance, crypto },
    builtIn: (name) => replaced[name.replace(/^node:/, "")]?.() ?? real(name),
  };
}

/** Copying a module would run its getters, some of which warn. */
function overlay(name: string, changes: Record<string, unknown>): unknown {
  const module = real(name) as object;
  const names = [...new Set([...Object.keys(module), ...Object.keys(changes)])];
  const get = (key: string): unknown => changes[key] ?? Reflect.get(module, key);
  return Object.defineProperties(
    {},
    Object.fromEntries(names.map((key) => [key, { enumerable: true, get: () => get(key) }])),
  );
}

function steeredCrypto(run: Run): Record<string, unknown> {
  const below = (bound: number): number => Math.floor(run.draw(bound) * bound);
  const getRandomValues = <Values extends Integers>(values: Values): Values => {
    for (let at = 0; at < values.length; at++) values[at] = below(2 ** (8 * values.BYTES_PER_ELEMENT));
    return values;
  };
  const randomInt = (first: number, second?: number): number => {
    const [min, max] = second === undefined ? [0, first] : [first, second];
    const isValid = Number.isSafeInteger(min) && Number.isSafeInteger(max) && min < max;
    // Node's own function words the error.
    return isValid ? min + below(max - min) : Number((real("node:crypto") as Exports).randomInt?.(min, max));
  };
  return { randomInt, getRandomValues, randomBytes: (size: number) => getRandomValues(Buffer.alloc(size)) };
}

/** Programs also reach their standard streams as files, which here are the host's own. */
function standardFiles(run: Run, fs: Exports): Exports {
  const isInput = (file: unknown): boolean => file === 0 || file === "/dev/stdin";
  const writing =
    (name: string) =>
    (file: unknown, data: unknown, ...rest: unknown[]): unknown => {
      const descriptor = file === "/dev/stdout" ? 1 : file;
      if (descriptor !== 1 && descriptor !== 2) return fs[name]?.(file, data, ...rest);
      run.print(descriptor, data as string);
      return Buffer.byteLength(data as string);
    };
  return {
    writeSync: writing("writeSync"),
    writeFileSync: writing("writeFileSync"),
    readSync(file, buffer, ...rest) {
      if (!isInput(file)) return fs.readSync?.(file, buffer, ...rest);
      return (buffer as Buffer).write(run.readLine() ?? "", Number(rest[0]) || 0);
    },
    readFileSync(file, options) {
      if (!isInput(file)) return fs.readFileSync?.(file, options);
      let text = "";
      for (let line; (line = run.readLine()) !== null;) text += line;
      return options ? text : Buffer.from(text);
    },
  };
}
