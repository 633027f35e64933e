import type { Used } from "../program.js";
import { activityOf } from "./process-tree.js";

/** Time runs out as `cpu` if more of it went on computing than on waiting. */
export type TimeLimit = "cpu" | "wall-clock";

interface Lap {
  cpu: number;
  waiting: number;
  seconds: number;
  onTime(limit: TimeLimit): void;
}

const tickSeconds = 0.1;

/**
 * Times a process as a quiet machine would: by the CPU that it uses, and the ticks at which all its threads wait.
 * Time in the queue for a core does not count, and a sleep of the machine or a stop of bigfish counts as one tick.
 */
export class QuietClock {
  private readonly timer = setInterval(() => this.tick(), tickSeconds * 1000);
  private used: Used = { cpuSeconds: 0, waitSeconds: 0 };
  private cpuSeconds = 0;
  private lap?: Lap;

  /** `bytesRead` tells how much has been read of its output. */
  constructor(
    private readonly pid: number,
    private readonly bytesRead: () => number,
  ) {}

  /** Times a wait for the process, in place of any earlier one, and calls `onTime` once it has lasted `seconds`. */
  start(seconds: number, onTime: Lap["onTime"]): void {
    this.lap = { cpu: 0, waiting: 0, seconds, onTime };
  }

  stop(): void {
    this.lap = undefined;
  }

  /** What the process has used since this was last asked. */
  takeUsed(): Used {
    const { used } = this;
    this.used = { cpuSeconds: 0, waitSeconds: 0 };
    return used;
  }

  close(): void {
    clearInterval(this.timer);
    this.stop();
  }

  private tick(): void {
    const { lap } = this;
    if (lap === undefined) return;
    const [{ cpuSeconds, states }, read] = [activityOf(this.pid), this.bytesRead()];
    const cpu = Math.max(0, cpuSeconds - this.cpuSeconds);
    this.cpuSeconds += cpu;
    this.used.cpuSeconds += cpu;
    // It may have been waiting for us to read, which shows once this turn of the event loop has done so.
    setImmediate(() => {
      if (lap !== this.lap) return;
      const isBusy = /[RD]/.test(states);
      const waiting = isBusy || read !== this.bytesRead() ? 0 : Math.max(0, tickSeconds - cpu);
      // With no /proc it may have been computing, and a budget would charge that twice: as steps, and as a wait.
      if (states === "") this.used.cpuSeconds += waiting;
      // One that was stopped runs out of time, since it may have stopped itself, but has not asked to wait.
      else if (!states.includes("T")) this.used.waitSeconds += waiting;
      lap.waiting += waiting;
      lap.cpu += Math.min(cpu, tickSeconds);
      if (lap.cpu + lap.waiting <= lap.seconds) return;
      this.stop();
      lap.onTime(lap.cpu > lap.waiting ? "cpu" : "wall-clock");
    });
  }
}
