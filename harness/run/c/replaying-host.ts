import { addUsed } from "../launcher/second-showing.js";
import type { Budget, Play, Reply, Used } from "../program.js";
import type { Host } from "./host.js";

const nothing: Used = { cpuSeconds: 0, waitSeconds: 0 };

/** A host that is replaced when it ends, and that plays a game again before it reports what may be the machine's doing. */
export class ReplayingHost {
  private game: { play: Play; budget?: Budget } = { play: { clock: 0, lines: [] } };
  private usedByEarlier = nothing;

  constructor(
    private host: Host,
    private readonly open: () => Promise<Host>,
  ) {}

  async start(play: Play, budget?: Budget): Promise<[Reply, ...Reply[]]> {
    this.game = { play, budget };
    if (this.host.endedAt) await this.replace();
    const replies = await this.host.start(play, budget);
    return this.host.isInDoubt ? this.replay() : replies;
  }

  async type(line: string | null): Promise<Reply> {
    const { play } = this.game;
    this.game.play = { ...play, lines: [...play.lines, line] };
    const reply = await this.host.type(line);
    return this.host.isInDoubt ? ((await this.replay()).at(-1) ?? reply) : reply;
  }

  takeUsed(): Used {
    const used = addUsed(this.usedByEarlier, this.host.takeUsed());
    this.usedByEarlier = nothing;
    return used;
  }

  close(): Promise<void> {
    return this.host.close();
  }

  private async replay(): Promise<[Reply, ...Reply[]]> {
    await this.replace();
    return this.host.start(this.game.play, this.game.budget);
  }

  private async replace(): Promise<void> {
    await this.host.close();
    this.usedByEarlier = this.takeUsed();
    this.host = await this.open();
  }
}
