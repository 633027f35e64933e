// Runs one submission many times in this process, in the same conversation as the Java host: see messages.ts.
import { readSync } from "node:fs";
import { Reader, Writer } from "../../hosted/wire.js";
import type { ScriptModule } from "../artifact.js";
import { Program } from "./program.js";
import { type HostLimits, Run, writeFully } from "./run.js";
import { startWatchdog } from "./watchdog.js";

void serve();

async function serve(): Promise<void> {
  const seal = receive().raw(8);
  const send = (message: Writer): void =>
    writeFully(new Writer().raw(seal).bytes(message.contents()).contents());
  const setup = receive();
  const limits: HostLimits = {
    cpuSeconds: setup.number(),
    outputBytes: setup.number(),
    blankLines: setup.integer(),
  };
  // This host is always careful.
  setup.flag();
  const watchdog = await startWatchdog(limits.cpuSeconds, setup.number());
  const program = new Program(JSON.parse(setup.text()) as ScriptModule[]);
  send(new Writer());

  for (;;) {
    const batch = receive();
    const watched = batch.text();
    if (watched !== "") program.keepWatched(JSON.parse(watched) as ScriptModule[]);
    for (let stopsLeft = batch.integer(), count = batch.integer(); count > 0 && stopsLeft > 0; count--) {
      const run = new Run(batch, limits);
      watchdog.watch();
      const isFit = await program.run(run);
      watchdog.rest();
      run.flush();
      send(run.report(!isFit));
      if (!isFit) process.exit();
      if (run.wasStopped()) stopsLeft--;
    }
  }
}

function receive(): Reader {
  return new Reader(take(take(4).readUInt32BE()));
}

/** The end of input means that bigfish is done or gone. */
function take(count: number): Buffer {
  const bytes = Buffer.alloc(count);
  for (let filled = 0; filled < count;) {
    const got = readSync(0, bytes, filled, count - filled, null);
    if (got === 0) process.exit();
    filled += got;
  }
  return bytes;
}
