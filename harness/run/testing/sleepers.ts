import { readdirSync, readFileSync } from "node:fs";

let asked = 0;

/** An argument for `sleep` that no other process has, by which `isSleeping` can find it. */
export function sleepTime(): string {
  return `120.${process.pid}0${++asked}`;
}

export function isSleeping(seconds: string): boolean {
  return readdirSync("/proc").some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8") === `/bin/sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  });
}
