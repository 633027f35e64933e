import { readdirSync, readFileSync } from "node:fs";

export interface Activity {
  /** All that it has used so far, with its children, living or reaped. */
  cpuSeconds: number;
  /** A letter for each thread, as `ps` gives them. */
  states: string;
}

const jiffiesPerSecond = 100;

/** What a process and all that it started are doing. Where there is no /proc, they seem to do nothing. */
export function activityOf(pid: number | string): Activity {
  const children = childrenOf(pid).map(activityOf);
  const jiffies = statOf(`/proc/${pid}`)
    .slice(11, 15)
    .reduce((sum, field) => sum + Number(field), 0);
  return {
    cpuSeconds: children.reduce((sum, child) => sum + child.cpuSeconds, jiffies / jiffiesPerSecond),
    states: [
      ...threadsOf(pid).map((thread) => statOf(thread)[0]),
      ...children.map(({ states }) => states),
    ].join(""),
  };
}

export function childrenOf(pid: number | string): string[] {
  return threadsOf(pid).flatMap((thread) => read(`${thread}/children`).match(/\d+/g) ?? []);
}

function threadsOf(pid: number | string): string[] {
  return ifThere(() => readdirSync(`/proc/${pid}/task`), []).map((id) => `/proc/${pid}/task/${id}`);
}

/** The fields that follow the name, which may hold any character. */
function statOf(folder: string): string[] {
  const stat = read(`${folder}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function read(path: string): string {
  return ifThere(() => readFileSync(path, "utf8"), "");
}

function ifThere<Value>(look: () => Value, otherwise: Value): Value {
  try {
    return look();
  } catch {
    return otherwise;
  }
}
