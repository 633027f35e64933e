import type { InteractiveProgram, Play, Reply, RunLimit } from "../../../run/program.js";

/** A typed line, or null for the end of input, and what came of it. The opening has no line. */
export interface Exchange {
  line?: string | null;
  reply: Reply;
}

/** Runaways of one kind that get the full limit. Later ones get a budget that is only far above the program's needs. */
const fullyTried = 2;
const headroom = 20;

/** What each limit costs to reach, in rough proportion. Counting these, and not seconds, is the same at any load. */
const expenses: Record<RunLimit, number> = {
  steps: 0,
  output: 0,
  cpu: 1,
  disk: 10,
  memory: 10,
  stack: 10,
  "wall-clock": 60,
};

/** The program, with a record of the game in play, and a guard on what its hangs and floods may cost. */
export class Session {
  clock = 0;
  log: Exchange[] = [];
  private needs = { steps: 10_000, bytes: 1000 };
  private runaways = { steps: 0, output: 0, expense: 0 };

  constructor(readonly program: InteractiveProgram) {}

  /** Whether it has run into limits that cannot be made cheap, often enough to stop playing. */
  get isSpent(): boolean {
    return this.runaways.expense >= 60;
  }

  get play(): Play {
    return playOf(this.clock, this.log);
  }

  /** Between stages: what a wrong guess at its dialect did to a program must not count against its games. */
  forgive(): void {
    this.runaways = { steps: 0, output: 0, expense: 0 };
  }

  /** Starts a game and types `lines`, for as long as it waits for them. */
  async start(clock: number, lines: Play["lines"] = []): Promise<Reply> {
    const { steps, output } = this.runaways;
    this.clock = clock;
    this.log = [];
    const budget = {
      steps: steps < fullyTried ? undefined : this.needs.steps * headroom,
      bytes: output < fullyTried ? undefined : this.needs.bytes * headroom,
    };
    const [opening, ...replies] = await this.program.start({ clock, lines }, budget);
    let last = this.record({ reply: opening });
    for (const [at, reply] of replies.entries()) last = this.record({ line: lines[at], reply });
    return last;
  }

  async type(line: string | null): Promise<Reply> {
    return this.record({ line, reply: await this.program.type(line) });
  }

  /** What was printed from the given exchange on. A typed line ends the line of its prompt. */
  printed(from = 0): string {
    return this.log
      .slice(from)
      .map(({ reply }) => reply.stdout)
      .join("\n");
  }

  private record(exchange: Exchange): Reply {
    const { reply } = exchange;
    this.log.push(exchange);
    if (reply.kind === "waiting") this.needs.steps = Math.max(this.needs.steps, reply.steps);
    if (reply.kind !== "stopped") this.needs.bytes = Math.max(this.needs.bytes, reply.stdout.length);
    else {
      this.runaways.expense += expenses[reply.limit];
      if (reply.limit === "output") this.runaways.output++;
      if (reply.limit === "steps" || reply.limit === "cpu") this.runaways.steps++;
    }
    return reply;
  }
}

export function playOf(clock: number, log: readonly Exchange[]): Play {
  return { clock, lines: log.flatMap(({ line }) => (line === undefined ? [] : [line])) };
}
