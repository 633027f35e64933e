import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../testing/scratch.js";
import { WorkerPool } from "./worker-pool.js";

const script = `
  import { parentPort, threadId } from "node:worker_threads";
  parentPort.on("message", (task) => {
    if (task === "exit") process.exit(3);
    if (task === "throw") throw new Error("thrown");
    if (task === "die later") setImmediate(() => process.exit(3));
    parentPort.postMessage(task === "refuse" ? { problem: "refused" } : { value: threadId });
  });`;

const poolOf = (size: number) =>
  new WorkerPool<string, number>(join(scratch({ "w.mjs": script }), "w.mjs"), size);

async function outcomes(size: number, tasks: string[]): Promise<unknown[]> {
  const pool = poolOf(size);
  const settled = await Promise.all(
    tasks.map((task) => pool.run(task).catch((error: Error) => error.message)),
  );
  await pool.close();
  return settled;
}

test("it starts no more threads than its size", async () => {
  expect(new Set(await outcomes(2, Array(10).fill("work"))).size).toBe(2);
});

test("a thread that dies costs only its own task", async () => {
  const done = expect.any(Number);
  expect(await outcomes(1, ["work", "exit", "work", "throw", "refuse", "work"])).toEqual([
    done,
    "The thread that was judging it stopped with code 3.",
    done,
    "thrown",
    "refused",
    done,
  ]);
});

test("a thread that dies while idle costs no task", async () => {
  const pool = poolOf(1);
  const exited = new Promise((resolve) => process.once("worker", (worker) => resolve(once(worker, "exit"))));
  const first = await pool.run("die later");
  await exited;
  expect(await pool.run("work")).toBeGreaterThan(first);
  await pool.close();
});
