// Runs a program once, in a process of its own, with Node's real console, clock and randomness.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileNameOf, type ScriptModule } from "./artifact.js";
import { startWatchdog } from "./host/watchdog.js";
import { Modules } from "./modules.js";
import { writeUncaught } from "./uncaught.js";

process.on("uncaughtException", (thrown) => {
  process.stderr.write(writeUncaught(thrown));
  process.exit(1);
});

const modules = new Modules(JSON.parse(readFileSync("../program/program.json", "utf8")) as ScriptModule[]);
process.argv[1] = fileNameOf(modules.entryPath);

const cpuLimit = "../program/cpu-seconds";
if (existsSync(cpuLimit)) {
  void startWatchdog(Number(readFileSync(cpuLimit, "utf8")), Infinity).then((watchdog) => {
    watchdog.watch();
    setImmediate(run);
  });
} else {
  run();
}

function run(): void {
  modules.run({
    evaluate: (script) => script.runInThisContext(),
    builtIn: createRequire(process.execPath),
    step: () => undefined,
  });
}
