import { randomInt, randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  unlinkSync,
  utimesSync,
} from "node:fs";
import { hostname, uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fingerprintOf } from "../files/fingerprint.js";

// No library: proper-lockfile and its kin go by a lock's age, so they take the lock of a laptop that sleeps, and
// leave that of a killed process for as long as they would wait for a slow one.

const beatMilliseconds = 3000;
/** A process on another machine cannot be asked after, so its lock lasts this long without a sign of life. */
const silenceMilliseconds = 30_000;

/**
 * Windows soon gives a dead process's id to another, and does not tell when that one started. But it lets a holder
 * keep its file open to itself alone (libuv's UV_FS_O_EXLOCK), until it ends in whatever way.
 */
const exclusive = process.platform === "win32" ? 0x10000000 : 0;
/** The descriptor of each file that this thread has made. */
const held = new Map<string, number>();

/** Processes that can see each other's ids have the same one. */
const machine = fingerprintOf([hostname(), attempt(() => readlinkSync("/proc/self/ns/pid"))]);

/**
 * Runs `work` while nobody else holds the lock called `path`. `onWait` is called over and over while somebody
 * does, with how long that has been and who it is, and may throw to give up.
 *
 * Whoever wants the lock makes a file of their own, and has the lock if there is then no other. No name is ever
 * used twice, so the file of a process that has died can be removed without a race.
 */
export async function withLock<Result>(
  path: string,
  work: () => Promise<Result>,
  onWait?: (seconds: number, holder: string) => void,
): Promise<Result> {
  const own = [path, machine, process.pid, startOf(process.pid) ?? 0, randomUUID()].join("_");
  const began = performance.now();
  for (let holder = take(own, path); holder !== undefined; holder = take(own, path)) {
    onWait?.((performance.now() - began) / 1000, holder);
    await sleep(randomInt(5, 60));
  }
  const beat = setInterval(() => attempt(() => utimesSync(own, new Date(), new Date())), beatMilliseconds);
  try {
    return await work();
  } finally {
    clearInterval(beat);
    release(own);
  }
}

/** Gives the holder, if there is another. */
function take(own: string, path: string): string | undefined {
  const earlier = otherHolder(own, path);
  if (earlier !== undefined) return earlier;
  try {
    held.set(own, openSync(own, constants.O_CREAT | constants.O_WRONLY | exclusive));
  } catch (error) {
    // Whoever cannot write there can still read, and can harm nobody.
    if (["EROFS", "EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
  const rival = otherHolder(own, path);
  if (rival !== undefined) release(own);
  return rival;
}

function release(own: string): void {
  const descriptor = held.get(own);
  held.delete(own);
  if (descriptor !== undefined) closeSync(descriptor);
  attempt(() => unlinkSync(own));
}

function otherHolder(own: string, path: string): string | undefined {
  const prefix = `${basename(path)}_`;
  for (const name of readdirSync(dirname(path))) {
    if (!name.startsWith(prefix) || name === basename(own)) continue;
    const file = join(dirname(path), name);
    const [where, pid, start] = name.slice(prefix.length).split("_");
    const age = Date.now() - (attempt(() => statSync(file).mtimeMs) ?? 0);
    if (where !== machine && age < silenceMilliseconds) return "a process on another machine";
    if (where === machine && (exclusive ? isHeldOpen(file) : isAlive(Number(pid), start, age)))
      return `process ${pid}`;
    attempt(() => unlinkSync(file));
  }
  return undefined;
}

function isHeldOpen(file: string): boolean {
  try {
    closeSync(openSync(file, "r"));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EBUSY";
  }
}

/** An id is used again, so the process must also have started when the lock says, or since the machine did. */
function isAlive(pid: number, start: string | undefined, age: number): boolean {
  const seen = startOf(pid);
  if (seen !== undefined) return seen === start;
  try {
    return process.kill(pid, 0) && age < uptime() * 1000;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Only Linux tells. A process that has died keeps its id until its parent has heard of it. */
function startOf(pid: number): string | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields?.[0] === "Z" ? "dead" : fields?.[19];
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
