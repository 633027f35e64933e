import seedrandom from "seedrandom";

interface Timer {
  due: number;
  /** For an interval. */
  period?: number;
  fire(): void;
  /** Whether the program waits for it. */
  held: boolean;
  ref(): Timer;
  unref(): Timer;
}

type Callback = (...args: unknown[]) => void;

const earliest = 1_700_000_000_000;
const span = 1000 * 24 * 3600 * 1000;

/** One run's clock and timers. Waiting takes no time: the clock jumps to the next timer. */
export class Clock {
  private readonly jitter: () => number;
  private readonly start: number;
  private readonly timers = new Set<Timer>();
  private elapsed = 0;
  private reads = 0;

  constructor(seed: number) {
    this.jitter = seedrandom.alea(`clock ${seed}`);
    this.start = earliest + this.jitter() * span;
  }

  /** In milliseconds. Each read moves it on, and by more each time, so that a loop that waits on it ends soon. */
  readonly sinceStart = (): number => (this.elapsed += this.jitter() / 20 + this.reads++ / 10_000);

  readonly now = (): number => Math.floor(this.start + this.sinceStart());

  /** Stand-ins for the functions of node:timers. */
  readonly functions = {
    setTimeout: (callback: Callback, delay = 0, ...args: unknown[]) =>
      this.set(() => callback(...args), delay),
    setImmediate: (callback: Callback, ...args: unknown[]) => this.set(() => callback(...args), -1),
    setInterval: (callback: Callback, delay = 0, ...args: unknown[]) =>
      Object.assign(
        this.set(() => callback(...args), delay),
        { period: Math.max(1, delay) },
      ),
    clearTimeout: (timer: Timer) => void this.timers.delete(timer),
    clearImmediate: (timer: Timer) => void this.timers.delete(timer),
    clearInterval: (timer: Timer) => void this.timers.delete(timer),
  };

  /** Fires the timer that is due first. Returns false if the program waits for none. */
  fireNext(): boolean {
    const timers = [...this.timers];
    if (!timers.some(({ held }) => held)) return false;
    const next = timers.reduce((first, timer) => (timer.due < first.due ? timer : first));
    this.elapsed = Math.max(this.elapsed, next.due);
    if (next.period === undefined) this.timers.delete(next);
    else next.due = this.elapsed + next.period;
    next.fire();
    return true;
  }

  /** A stand-in for a context's own Date. */
  date(original: DateConstructor): DateConstructor {
    return new Proxy(original, {
      construct: (target, args, subclass) =>
        Reflect.construct(target, args.length > 0 ? args : [this.now()], subclass),
      get: (target, key) => (key === "now" ? this.now : Reflect.get(target, key)),
    });
  }

  private set(fire: () => void, delay: number): Timer {
    const timer: Timer = {
      due: this.elapsed + (delay < 0 ? 0 : Math.max(1, Number(delay) || 1)),
      fire,
      held: true,
      ref: () => Object.assign(timer, { held: true }),
      unref: () => Object.assign(timer, { held: false }),
    };
    this.timers.add(timer);
    return timer;
  }
}
