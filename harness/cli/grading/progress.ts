import { SingleBar } from "cli-progress";
import { warn } from "../terminal.js";

export interface Progress {
  update: (done: number, total: number) => void;
  stop: () => void;
}

/** A bar on standard error, where that is a terminal. After Ctrl-C, it says how to carry on. */
export function showProgress(): Progress {
  const bar = new SingleBar({
    format: "Grading {bar} {value}/{total}, {eta_formatted} left",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    etaBuffer: 50,
    clearOnComplete: true,
    linewrap: true,
  });
  const interrupt = (): void => {
    bar.stop();
    warn("Stopped. What was graded is kept: run the same command to carry on.");
    process.kill(process.pid, "SIGINT");
  };
  process.once("SIGINT", interrupt);
  return {
    update: (done, total) => (done === 0 ? bar.start(total, 0) : bar.update(done)),
    stop: () => {
      process.off("SIGINT", interrupt);
      bar.stop();
    },
  };
}
