import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../testing/scratch.js";
import { WorkerPool } from "./worker-pool.js";

const script = `
  import { parentPort, threadId } from "node:worker_threads";
  parentPort.on("message", (task) => {
    if (task === "exit") process.exit(3);
    if (task === "throw") throw new Error("thrown");
    parentPort.postMessage(task === "refuse" ? { problem: "refused" } : { value: threadId });
  });`;

async function outcomes(size: number, tasks: string[]): Promise<unknown[]> {
  const pool = new WorkerPool<string, number>(join(scratch({ "w.mjs": script }), "w.mjs"), size);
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
