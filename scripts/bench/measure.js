import { existsSync, readdirSync, readFileSync } from "node:fs";

/**
 * Wall seconds of `work`, and the CPU seconds and peak resident megabytes of all that it starts (on Linux; elsewhere 0).
 * Both are sampled, since a sandbox that is killed passes on no account of its time.
 */
export async function measure(work) {
  let peak = 0;
  const jiffies = new Map();
  const sample = () => {
    const pids = descendantsOf(process.pid);
    peak = Math.max(peak, sum(pids.map(kilobytesOf)));
    for (const pid of pids) jiffies.set(pid, Math.max(jiffiesOf(pid), jiffies.get(pid) ?? 0));
  };
  const timer = existsSync("/proc/self/task") ? setInterval(sample, 100) : undefined;
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  clearInterval(timer);
  return { seconds, cpuSeconds: sum([...jiffies.values()]) / 100, megabytes: peak / 1024 };
}

/**
 * The medians of two short jobs, each run once on every item, in turns so that a change of load falls on both. Sampling
 * would slow them, so only the wall clock is read. A job that times itself gives `taken`.
 */
export async function measurePairs(items, ...jobs) {
  const runs = jobs.map(() => []);
  for (const item of items) {
    for (const [at, job] of jobs.entries()) {
      const start = performance.now();
      runs[at].push((await job(item)).taken ?? { seconds: (performance.now() - start) / 1000 });
    }
  }
  return runs.map(median);
}

export function median(runs) {
  return runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)];
}

function kilobytesOf(pid) {
  return Number(
    /^VmRSS:\s*(\d+)/m.exec(ifAlive(() => readFileSync(`/proc/${pid}/status`, "utf8")))?.[1] ?? 0,
  );
}

function jiffiesOf(pid) {
  const fields = ifAlive(() => readFileSync(`/proc/${pid}/stat`, "utf8"))
    .split(") ")
    .at(-1)
    .split(" ");
  return sum(fields.slice(11, 13).map(Number));
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

function descendantsOf(pid) {
  return childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
}

function childrenOf(pid) {
  const tasks = ifAlive(() => readdirSync(`/proc/${pid}/task`)) || [];
  return tasks.flatMap(
    (task) => ifAlive(() => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8")).match(/\d+/g) ?? [],
  );
}

function ifAlive(read) {
  try {
    return read();
  } catch {
    return "";
  }
}
