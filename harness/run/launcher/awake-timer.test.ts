import { setTimeout } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { startAwakeTimer } from "./awake-timer.js";

it("does not count the time for which the process stood still", async () => {
  const onTime = vi.fn();
  const cancel = startAwakeTimer(0.25, onTime);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  await setTimeout(10);
  expect(onTime).not.toHaveBeenCalled();
  await expect.poll(() => onTime, { timeout: 20_000 }).toHaveBeenCalledOnce();
  cancel();
});
