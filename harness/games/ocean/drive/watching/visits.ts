import { logEvents } from "../../../../run/program.js";

/** How a program's log shows its sweeps. Each is an entry of that log. */
export interface Markers {
  /** The loop or function that runs once for each cell, or for each fish. */
  visit: number;
  /** Absent where one loop goes through the whole ocean. */
  row?: number;
  sweep?: number;
}

/** One pass through the code that takes a turn. Most find only water. */
export interface Visit {
  /** All three count from 0: `row` within the sweep, and `step` within the row. */
  sweep: number;
  row: number;
  step: number;
  path: Path;
  /** How many bytes had been printed on each stream when it began. */
  printed: { stdout: number; stderr: number };
}

/** A way through the code. All the visits that take it share one. */
export class Path {
  private readonly onward = new Map<number, Path>();

  /** `spots` are those that it reaches, in the order of their first showing. */
  constructor(readonly spots: readonly number[] = []) {}

  through(spot: number): Path {
    let path = this.onward.get(spot);
    if (path === undefined) this.onward.set(spot, (path = new Path([...this.spots, spot])));
    return path;
  }
}

export function entryOf(spot: number, event: number = logEvents.reached): number {
  return 4 * spot + event;
}

export function spotOf(entry: number): number {
  return entry >> 2;
}

export function eventOf(entry: number): number {
  return entry & 3;
}

/** The spots that a stretch of a log reaches. */
export function spotsIn(log: Int32Array): number[] {
  const spots: number[] = [];
  const isSeen: boolean[] = [];
  for (const entry of log) {
    if (eventOf(entry) !== logEvents.reached || isSeen[spotOf(entry)]) continue;
    isSeen[spotOf(entry)] = true;
    spots.push(spotOf(entry));
  }
  return spots;
}

/** Splits a log into visits, as far as `mostSweeps`. Their paths go on from `start`. `isAll` says whether those are all of them. */
export function visitsIn(
  log: Int32Array,
  markers: Markers,
  start: Path,
  mostSweeps: number,
): { visits: Visit[]; isAll: boolean } {
  const visits: Visit[] = [];
  const lastSeenIn: number[] = [];
  let [stdout, stderr] = [0, 0];
  let begins: "sweep" | "row" | undefined;
  let visit: Visit | undefined;

  for (const entry of log) {
    if (entry === markers.sweep) begins = "sweep";
    else if (entry === markers.row) begins ??= "row";
    else if (entry === markers.visit) {
      const { sweep, row, step } = placeAfter(visit, begins);
      visit = { sweep, row, step, path: start, printed: { stdout, stderr } };
      if (visit.sweep >= mostSweeps) return { visits, isAll: false };
      visits.push(visit);
      begins = undefined;
    }
    const event = eventOf(entry);
    const value = spotOf(entry);
    if (event === logEvents.stdout) stdout += value;
    else if (event === logEvents.stderr) stderr += value;
    else if (event === logEvents.reached && lastSeenIn[value] !== visits.length) {
      lastSeenIn[value] = visits.length;
      if (visit !== undefined) visit.path = visit.path.through(value);
    }
  }
  return { visits, isAll: true };
}

function placeAfter(
  last: Visit | undefined,
  begins: "sweep" | "row" | undefined,
): Pick<Visit, "sweep" | "row" | "step"> {
  if (last === undefined) return { sweep: 0, row: 0, step: 0 };
  if (begins === "sweep") return { sweep: last.sweep + 1, row: 0, step: 0 };
  if (begins === "row") return { sweep: last.sweep, row: last.row + 1, step: 0 };
  return { sweep: last.sweep, row: last.row, step: last.step + 1 };
}
