import type { InteractiveProgram, Play, Reply, RunLimit } from "../../../run/program.js";
import { SubmissionBudget } from "../../submission-budget.js";
import type { Exchange, Run } from "../referee/played-game.js";

/** Runaways of one kind that get the full limit. Later ones get a budget that is only far above the program's needs. */
const fullyTried = 2;
const headroom = 20;

/** What each limit costs to reach, as a share of what may be spent. Counts, unlike seconds, are the same at any load. */
const expenses: Partial<Record<RunLimit, number>> = {
  cpu: 1 / 60,
  disk: 1 / 6,
  memory: 1 / 6,
  "wall-clock": 1,
};

/** What one stage may take, of what is left of the submission's budget. */
const stageShare = 1 / 5;
const stepsPerSecond = 1e9;
/** Far below the speed of reading, since all that is printed is also kept. */
const bytesPerSecond = 3_000_000;

/** The program, with a record of the game in play, and a guard on what its games may cost. */
export class Session implements Run {
  clock = 0;
  log: Exchange[] = [];
  readonly budget: SubmissionBudget;
  private needs = { steps: 10_000, bytes: 1000, seconds: 0 };
  private runaways = { steps: 0, output: 0, expense: 0 };
  /** Once it has been seen to wait for ever, later waits are cut short. */
  private blocks = false;
  private stageEnd?: number;

  constructor(private readonly program: InteractiveProgram) {
    this.budget = new SubmissionBudget(stepsPerSecond, program.submissionSeconds);
  }

  /** Whether it has run into limits that cannot be made cheap, often enough to stop playing. */
  get hasRunAway(): boolean {
    return this.runaways.expense >= 0.999;
  }

  /** Whether to start no more games in this stage. */
  get isSpent(): boolean {
    return this.hasRunAway || !this.budget.allowsMore(this.stageEnd);
  }

  /** Each stage has its own share of the budget, so that the first cannot leave the later ones with no games. */
  nextStage(share = stageShare): void {
    const { seconds, spentSeconds } = this.budget;
    this.stageEnd = Math.min(seconds, spentSeconds + (seconds - spentSeconds) * share);
  }

  /** Starts a stage with no runaways counted: those of wrong guesses must not cut its games short, nor theirs its probes. */
  forgive(share = stageShare): void {
    this.runaways = { steps: 0, output: 0, expense: 0 };
    this.nextStage(share);
  }

  /** Starts a game and types its lines, for as long as it waits for them. */
  async start(play: Play): Promise<Reply> {
    const { steps, output } = this.runaways;
    this.clock = play.clock;
    this.log = [];
    const [opening, ...replies] = await this.program.start(play, {
      steps: steps < fullyTried ? undefined : this.needs.steps * headroom,
      bytes: output < fullyTried ? undefined : this.needs.bytes * headroom,
      seconds: this.blocks ? 1 + 3 * this.needs.seconds : undefined,
    });
    let last = this.record({ reply: opening });
    for (const [at, reply] of replies.entries()) last = this.record({ line: play.lines[at], reply });
    return last;
  }

  async type(line: string | null): Promise<Reply> {
    return this.record({ line, reply: await this.program.type(line) });
  }

  private record(exchange: Exchange): Reply {
    const { reply } = exchange;
    const steps = reply.kind === "waiting" ? reply.steps : 0;
    const readingSeconds = reply.stdout.length / bytesPerSecond;
    const seconds = this.budget.charge({ ...this.program.takeUsed?.(), steps, readingSeconds });
    this.log.push(exchange);
    if (reply.kind === "stopped") {
      this.runaways.expense += expenses[reply.limit] ?? 0;
      this.blocks ||= reply.limit === "wall-clock";
      if (reply.limit === "output") this.runaways.output++;
      if (reply.limit === "steps" || reply.limit === "cpu") this.runaways.steps++;
    } else {
      this.needs.steps = Math.max(this.needs.steps, steps);
      this.needs.bytes = Math.max(this.needs.bytes, reply.stdout.length);
      this.needs.seconds = Math.max(this.needs.seconds, seconds);
    }
    return reply;
  }
}

/** What was printed in some exchanges. A typed line ends the line of its prompt. */
export function printedIn({ log }: Run, from = 0, to = log.length): string {
  return log
    .slice(from, to)
    .map(({ reply }) => reply.stdout)
    .join("\n");
}
