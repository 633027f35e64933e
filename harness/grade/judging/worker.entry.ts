import { parentPort } from "node:worker_threads";
import { messageOf } from "../../input-error.js";
import type { Judgement } from "../../games/judgement.js";
import { judgeTask, type Task } from "./judge-task.js";
import type { Answer } from "./worker-pool.js";

parentPort?.on("message", (task: Task) => {
  judgeTask(task).then(
    (value) => answer({ value }),
    (error: unknown) => answer({ problem: messageOf(error) }),
  );
});

function answer(message: Answer<Judgement>): void {
  parentPort?.postMessage(message);
}
