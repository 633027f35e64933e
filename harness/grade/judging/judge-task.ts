import type { Game, JudgeContext } from "../../games/game.js";
import { games } from "../../games/games.js";
import { type Judgement, repairableJudgementSchema } from "../../games/judgement.js";
import type { RunSettings } from "../../run/language.js";
import { languages } from "../../run/languages.js";
import type { Program } from "../../run/program.js";

/** One built submission and all that is needed to run it. Plain data, so that a worker thread can take it. */
export interface Task {
  game: string;
  language: string;
  artifact: unknown;
  settings: RunSettings;
  context: JudgeContext;
}

export async function judgeTask(task: Task): Promise<Judgement> {
  return withProgram(task, async (program, game) =>
    repairableJudgementSchema.parse(await game.judge(program, task.context)),
  );
}

export async function withProgram<Result>(
  task: Task,
  use: (program: Program, game: Game) => Promise<Result>,
): Promise<Result> {
  const game = games.find(({ id }) => id === task.game);
  const language = languages.find(({ id }) => id === task.language);
  if (game === undefined || language === undefined) {
    throw new Error(`Nothing judges ${task.game} in ${task.language}.`);
  }
  const program = await language.load(task.artifact, task.settings);
  try {
    return await use(program, game);
  } finally {
    await program.close();
  }
}
