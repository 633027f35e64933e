import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { megabyte } from "../../../limits.js";
import { outOfCpu } from "../../outcome.js";

/** What Node itself takes, beside the program's heap. */
const ownMegabytes = 110;

/**
 * Runs in a thread of its own, which can still act when the program is stuck inside one step, as in a regular
 * expression. Buffers are outside the heap and its limit, so it watches memory too.
 */
const watch = `
const { workerData: { current, cpuSeconds, heapBytes, ownBytes } } = require("node:worker_threads");
const cpu = () => Object.values(process.cpuUsage()).reduce((user, system) => (user + system) / 1e6);
let watched, start;
setInterval(() => {
  const run = Atomics.load(current, 0);
  if (run !== watched) [watched, start] = [run, cpu()];
  const used = process.memoryUsage.rss() - ownBytes;
  if (run === 0 || (cpu() - start < cpuSeconds && used < heapBytes)) return;
  require("node:fs").writeSync(2, used > heapBytes / 3 ? "out of memory" : "${outOfCpu}");
  process.kill(process.pid, "SIGKILL");
}, 50);
`;

export async function startWatchdog(
  cpuSeconds: number,
  heapMegabytes: number,
): Promise<{ watch(): void; rest(): void }> {
  const current = new Int32Array(new SharedArrayBuffer(4));
  const workerData = {
    current,
    cpuSeconds,
    heapBytes: heapMegabytes * megabyte,
    ownBytes: ownMegabytes * megabyte,
  };
  // Left to itself, a worker would open process.stdout, and so make our writes to it fail when the pipe is full.
  const worker = new Worker(watch, { eval: true, workerData, stdout: true, stderr: true });
  await once(worker, "online");
  worker.unref();
  let runs = 0;
  return {
    watch: () => void Atomics.store(current, 0, ++runs),
    rest: () => void Atomics.store(current, 0, 0),
  };
}
