// Launches a shell that starts a child, from a worker thread, and then waits to be killed.
import { isMainThread, Worker } from "node:worker_threads";
import { defaultLimits } from "../../limits.js";
import type { SandboxKind } from "../language.js";
import { launch } from "../launcher/launch.js";

const [, self = "", sandbox, seconds] = process.argv;
if (isMainThread) {
  new Worker(self, { argv: [sandbox, seconds] });
} else {
  const request = { command: "/bin/sh", args: ["-c", `/bin/sleep ${seconds} & wait`] };
  await launch(request, { sandbox: sandbox as SandboxKind, limits: defaultLimits, mode: "plain" });
}
