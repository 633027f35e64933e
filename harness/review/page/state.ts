import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Likeness, Pair, SideBySide } from "../../similar/protocol.js";
import type { ClassView, StudentView } from "../protocol.js";

export type Tab = "students" | "faults" | "similar" | "export";

/** Which students the queue holds. */
export interface Filter {
  /** One of `kinds`, or a `faultKey`. */
  show: string;
  search: string;
}

export interface Line {
  file: string;
  line: number;
}

export interface Field {
  name: string;
  label: string;
  type: "text" | "area" | "points" | "line" | "checkbox" | "select";
  value?: string;
  required?: boolean;
  min?: number;
  options?: { value: string; label: string }[];
}

/** A checkbox that is not ticked has no value. */
export type Values = Record<string, string | undefined>;

export interface Form {
  title: string;
  hint?: string;
  fields: Field[];
  /** The field to begin in; by default, the first. */
  focus?: string;
  /** The words on its button. */
  action: string;
  submit(values: Values): Promise<void>;
  /** Why it came back. */
  problem?: string;
}

/** The comparison of the class, once it is there, and the pair that is open. */
export interface Similar {
  likeness?: Likeness;
  pair?: Pair;
  shown?: SideBySide;
  /** The shared part that is picked, from 1. */
  part: number;
  problem?: string;
}

export interface State {
  view?: ClassView;
  student?: StudentView;
  /** The ids in the queue. It is put in order only when the filter changes, so nobody moves under the marker. */
  queue: string[];
  filter: Filter;
  tab: Tab;
  similar: Similar;
  /** The line of the source that is picked. */
  cursor?: Line;
  showsEvidence: boolean;
  /** What lies over the page. */
  over?: Form | "mend" | "keys";
  marker: string;
  status: string;
  /** They stay until the marker dismisses them, so that no step is lost unnoticed. */
  problems: string[];
}

export const state: State = {
  queue: [],
  filter: { show: "all", search: "" },
  tab: "students",
  similar: { part: 1 },
  showsEvidence: false,
  marker: "",
  status: "",
  problems: [],
};

let redraw = (): void => {};

export function update(change: Partial<State>): void {
  Object.assign(state, change);
  redraw();
}

export function complain(problem: string): void {
  update({ problems: [...new Set([...state.problems, problem])] });
}

/** For the page's root alone, which draws everything again after each `update`. */
export function useRedraw(): void {
  const [, count] = useReducer((times: number) => times + 1, 0);
  useLayoutEffect(() => {
    redraw = () => count(undefined);
    redraw();
  }, []);
}
