import { messageOf } from "../../input-error.js";
import { printable } from "../../report/printable.js";
import type { AskedRequest, ClassView, ItemView, StepReply, StepRequest, StudentView } from "../protocol.js";
import { isDone, queueOf } from "./queue.js";
import { ask } from "./server.js";
import { complain, type Filter, state, update } from "./state.js";

const pollMilliseconds = 2500;

let turns = Promise.resolve();
let failures = 0;
let waiting = 0;
/** How to take back each step of this page, the latest last. */
const history: { what: string; undo: StepRequest }[] = [];

/**
 * Does `work` once all that was asked before it is done, so that quick keys act on the student that they were meant
 * for. After a failure, whatever was waiting is dropped: the page stays on what went wrong.
 */
export function inTurn(work: () => Promise<void>, onFailure?: (problem: string) => void): void {
  const failuresBefore = failures;
  waiting += 1;
  turns = turns
    .then(() =>
      failures === failuresBefore ? work() : onFailure?.("Not saved, since the step before it failed."),
    )
    .catch((error: unknown) => {
      failures += 1;
      update({ status: "" });
      (onFailure ?? complain)(messageOf(error));
    })
    .finally(() => (waiting -= 1));
}

export function start(): void {
  inTurn(async () => {
    const view = await ask<ClassView>("class");
    const queue = queueOf(view, state.filter);
    update({ view, queue, marker: sessionStorage.getItem("marker") ?? view.marker });
    const wanted = new URLSearchParams(location.hash.slice(1)).get("student");
    await show(queue.find((id) => id === wanted) ?? queue[0]);
  });
  setInterval(poll, pollMilliseconds);
  addEventListener("beforeunload", (event) => waiting > 0 && event.preventDefault());
}

/** Shows what other markers do. It holds still under a form, since what is not seen must not be overruled. */
async function poll(): Promise<void> {
  const known = state.view?.version ?? "";
  const isIdle = (): boolean => waiting === 0 && state.over === undefined && state.view?.version === known;
  if (document.hidden || !isIdle()) return;
  const view = await ask<ClassView | null>("class", { known }).catch(() => null);
  const id = state.student?.result.id;
  const student =
    view && id !== undefined && (await ask<StudentView>("student", { id }).catch(() => undefined));
  if (view && isIdle() && state.student?.result.id === id)
    update({ ...withView(view), student: student || undefined });
}

export function open(id: string): void {
  inTurn(() => show(id));
}

/** To the next in the queue, or the one before; with `onlyOpen`, to the next who still needs something. */
export function move(step: 1 | -1, onlyOpen = false): void {
  // A comment may be begun before the next student is shown.
  update({ cursor: undefined });
  inTurn(async () => {
    const { queue, view, student } = state;
    const at = queue.indexOf(student?.result.id ?? "");
    const open = new Set(view?.students.filter((row) => !isDone(row)).map(({ id }) => id));
    const next = onlyOpen ? [...queue.slice(at + 1), ...queue].find((id) => open.has(id)) : queue[at + step];
    if (next !== undefined) return show(next);
    update({
      status: onlyOpen ? "Nobody in the queue needs anything more." : "That is the end of the queue.",
    });
  });
}

export function setFilter(change: Partial<Filter>): void {
  const filter = { ...state.filter, ...change };
  const queue = state.view ? queueOf(state.view, filter) : [];
  update({ filter, queue, tab: "students" });
  if (queue[0] !== undefined && !queue.includes(state.student?.result.id ?? "")) open(queue[0]);
}

export function setMarker(marker: string): void {
  sessionStorage.setItem("marker", marker);
  update({ marker });
}

/** A decision about the student who is shown, as they are shown. */
export function about(asked: Partial<AskedRequest>): AskedRequest {
  if (state.student === undefined) throw new Error("No student is open.");
  const { result, seen } = state.student;
  return { student: result.id, sources: result.fingerprint, seen, ...asked };
}

/** Call it in turn. `what` says what was done, for the status line. */
export async function save(what: string, step: StepRequest): Promise<void> {
  const undo = await send(step);
  if (undo.decisions?.length || undo.rubric?.length) history.push({ what, undo });
  await show(state.student?.result.id);
  update({ status: `Saved: ${what}` });
}

export function toggleItem({ item, rule, comment }: ItemView): void {
  inTurn(async () => {
    const had = itemsOf(state.student, rule);
    const items = had.includes(item) ? had.filter((other) => other !== item) : [...had, item];
    await save(`${items.includes(item) ? "gave" : "took back"} “${comment}”`, {
      decisions: [about({ rule, items })],
    });
  });
}

/** The rubric items that count. In a clash, they are the last marker's. */
export function itemsOf(student: StudentView | undefined, rule: string): string[] {
  const marks = (student?.result.changes ?? []).filter(
    (one) => one.applied && one.kind === "points" && one.rule === rule,
  );
  return marks.flatMap(({ id, item }) => (id === marks.at(-1)?.id ? (item ?? []) : []));
}

/** This page's last step or, after a restart, this marker's last decision about the student who is shown. */
export function undoLast(): void {
  inTurn(async () => {
    const last = history.at(-1);
    if (last === undefined) {
      const own = state.student?.result.changes.findLast(({ by }) => by === state.marker)?.id;
      return own === undefined ? update({ status: "There is nothing to undo." }) : undoNow(own);
    }
    // One that cannot be undone, since somebody has done so, must not stand in the way of those before it.
    history.pop();
    await send(last.undo);
    const [only, other] = last.undo.decisions ?? [];
    await show(only && !other ? only.student : state.student?.result.id);
    update({ status: `Undone: ${last.what}` });
  });
}

export function undoOverride(id: string): void {
  inTurn(() => undoNow(id));
}

async function undoNow(id: string): Promise<void> {
  await save("undid an override", { decisions: [about({ undo: id })] });
  for (const { undo } of history) undo.decisions = undo.decisions?.filter((one) => one.undo !== id);
  history.splice(0, Infinity, ...history.filter(({ undo }) => undo.decisions?.length || undo.rubric?.length));
}

async function send(step: StepRequest): Promise<StepRequest> {
  update({ status: "Saving…" });
  const { view, undo } = await ask<StepReply>("step", {}, { ...step, by: state.marker }).catch(
    (error: unknown) => {
      const [only, other] = step.decisions ?? [];
      const name = other ? undefined : state.view?.students.find(({ id }) => id === only?.student)?.name;
      throw new Error(`Not saved${name ? ` for ${printable(name)}` : ""}. ${messageOf(error)}`);
    },
  );
  update(withView(view));
  return undo;
}

async function show(id: string | undefined): Promise<void> {
  if (id === undefined || !state.view?.students.some((row) => row.id === id))
    return update({ student: undefined });
  const student = await ask<StudentView>("student", { id });
  if (id !== state.student?.result.id) {
    window.history.replaceState(null, "", `#${new URLSearchParams({ student: id })}`);
    update({ cursor: undefined, showsEvidence: student.warnings.length > 0 });
  }
  update({ student });
}

/** Whoever is new to the class, or to the filter, joins the queue at its end. */
function withView(view: ClassView): { view: ClassView; queue: string[] } {
  const ids = new Set(view.students.map(({ id }) => id));
  return {
    view,
    queue: [...new Set([...state.queue.filter((id) => ids.has(id)), ...queueOf(view, state.filter)])],
  };
}
