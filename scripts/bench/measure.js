import { existsSync, readdirSync, readFileSync } from "node:fs";

/** Wall seconds of `work`, and the peak resident megabytes of all that it starts (on Linux; elsewhere 0). */
export async function measure(work) {
  let peak = 0;
  const sample = () => (peak = Math.max(peak, childrenOf(process.pid).reduce(addMemory, 0)));
  const timer = existsSync("/proc/self/task") ? setInterval(sample, 100) : undefined;
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  clearInterval(timer);
  return { seconds, megabytes: peak / 1024 };
}

/** The medians of two short jobs, run in turns so that a change of load falls on both. */
export async function measurePair(first, second, times) {
  const [firsts, seconds] = [[], []];
  for (let turn = 0; turn < times; turn++) {
    firsts.push(await measure(first));
    seconds.push(await measure(second));
  }
  return [firsts, seconds].map((runs) => runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(times / 2)]);
}

function addMemory(kilobytes, pid) {
  const own = Number(
    /^VmRSS:\s*(\d+)/m.exec(ifAlive(() => readFileSync(`/proc/${pid}/status`, "utf8")))?.[1] ?? 0,
  );
  return childrenOf(pid).reduce(addMemory, kilobytes + own);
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
