import type { Reader } from "../../hosted/wire.js";
import { logEvents } from "../../program.js";

/** A change to the watched form of one module. */
export interface ModuleEdit {
  id: number;
  path: string;
  at: number;
  removed: number;
  added: string;
}

/** One run's log and cut. The watched modules call it: see watch-module.ts, and `Watch` in program.ts. */
export class Watch {
  readonly entries: number[] = [];
  readonly edit?: ModuleEdit;
  private readonly longestLog: number;
  private readonly cutSpot: number;
  private readonly begunSinceCut = new Set<number>();
  private passesLeft: number;
  private isCut = false;

  constructor(request: Reader) {
    this.longestLog = request.integer();
    this.cutSpot = request.integer();
    this.passesLeft = request.integer();
    const id = request.integer();
    if (id < 0) return;
    this.edit = {
      id,
      path: request.text(),
      at: request.integer(),
      removed: request.integer(),
      added: request.text(),
    };
  }

  line(spot: number): void {
    this.log(logEvents.reached, spot);
  }

  begin(loop: number): void {
    this.log(logEvents.loopBegan, loop);
    if (this.isCut && loop !== this.cutSpot) this.begunSinceCut.add(loop);
  }

  /** Whether the loop must end. */
  pass(spot: number): boolean {
    this.log(logEvents.reached, spot);
    if (spot === this.cutSpot && this.passesLeft-- === 0) this.isCut = true;
    return this.isCut && !this.begunSinceCut.has(spot);
  }

  /** Whether the function must return at once. */
  call(spot: number): boolean {
    return this.pass(spot) && spot === this.cutSpot;
  }

  log(event: number, value: number): void {
    if (this.entries.length < this.longestLog) this.entries.push(4 * value + event);
  }
}
