// Test files share a process and its modules, so each must leave nothing to the next.
import { afterAll, vi } from "vitest";
import { removeScratch } from "./scratch.js";

afterAll(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  removeScratch();
});
