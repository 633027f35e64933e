import type { TypedMove } from "../../../../reference/penguins/typed-move.js";
import type { Position } from "../../../../reference/penguins/board.js";
import { isStuck, legalMoves } from "../../../../reference/penguins/moves.js";
import { type Result, resultOf } from "../../../../reference/penguins/scoring.js";
import type { Scores } from "../referee/scoreboard.js";
import type { Opponent } from "./dialect/dialect.js";
import type { ScriptedGame } from "./steer.js";
import { playGame } from "./play-game.js";
import { lastPosition, movesOf, type PlayedGame } from "../referee/played-game.js";
import { type Aim, following, strategyFor } from "./strategies.js";

const aims: Aim[] = ["explore", "win", "explore", "get-stuck", "explore", "outlast", "wander"];

/** Each rare case is reached this often, so that one odd game cannot stand for it. */
const wanted = 3;
const mostTries = 400;

/** The games of legal moves that one program is judged on. */
export class GameSeries {
  readonly games: PlayedGame[] = [];

  constructor(
    private readonly opponent: Opponent,
    private readonly starts: readonly { clock: number; start: Position }[],
    private readonly random: () => number,
  ) {}

  private async play(
    clock: number,
    aim: Aim,
    script: readonly TypedMove[] = [],
  ): Promise<PlayedGame | undefined> {
    if (this.opponent.session.isSpent) return undefined;
    const strategy = following(script, strategyFor(aim, this.opponent.history, this.random));
    const game = await playGame(this.opponent, clock, strategy);
    if (game) this.games.push(game);
    return game;
  }

  async playScripts(scripts: readonly ScriptedGame[]): Promise<Map<PlayedGame, ScriptedGame>> {
    this.opponent.session.nextStage();
    const played = new Map<PlayedGame, ScriptedGame>();
    for (const script of scripts) {
      const game = await this.play(script.clock, "wander", script.typedMoves);
      if (game) played.set(game, script);
    }
    return played;
  }

  async playBroadly(fewestGames: number): Promise<void> {
    this.opponent.session.nextStage();
    for (const [at, { clock }] of this.starts.entries()) {
      if (this.games.length < fewestGames) await this.play(clock, aims[at % aims.length] ?? "wander");
    }
    // The longest moves are seldom open but at the start.
    for (const { clock, start } of this.starts) {
      const untried = legalMoves(start, "player").find((move) => !this.opponent.history.hasTried(move));
      if (untried && this.games.length < fewestGames + mostTries / 8)
        await this.play(clock, "wander", [untried]);
    }
  }

  /** Plays on until each side has been stuck while the other could move, and some games have come to an end. */
  async seekStuckSides(): Promise<void> {
    const goals: [Aim[], (game: PlayedGame) => boolean][] = [
      [["get-stuck"], leavesAiAlone],
      [["outlast"], outlastsAi],
      [["outlast", "get-stuck", "wander"], ({ end }) => end === "over"],
    ];
    for (const [ways, isReached] of goals) {
      this.opponent.session.nextStage();
      for (let tries = 0; tries < mostTries / 8 && this.games.filter(isReached).length < wanted; tries++) {
        await this.play(this.pick(this.starts)?.clock ?? 0, this.pick(ways) ?? "wander");
      }
    }
  }

  /**
   * Plays on until each result has been printed. It takes a game that came close, repeats its first moves and
   * ends it another way, so it needs no model of the program's AI or of its scoring, either of which may be faulty.
   */
  async seekResults(scoresOf: (game: PlayedGame) => Scores | undefined): Promise<void> {
    const leads = new Map<PlayedGame, number>();
    const played = new Set<string>();
    const note = (game?: PlayedGame): void => {
      const moves = `${game?.start.player} ${game?.start.ai} ${game?.turns.map(({ move }) => move.to).join()}`;
      const scores = game && !played.has(moves) && scoresOf(game);
      played.add(moves);
      if (game && scores) leads.set(game, scores.player - scores.ai);
    };
    this.games.forEach(note);

    for (const result of ["tie", "player", "ai"] as const) {
      this.opponent.session.nextStage();
      const isReached = (lead: number): boolean => resultOf(lead, 0) === result;
      const isDone = (tries: number): boolean => {
        const count = [...leads.values()].filter(isReached).length;
        return count >= wanted || tries >= (count > 0 ? mostTries / 4 : mostTries);
      };
      for (let tries = 0; !isDone(tries); tries++) {
        const nearest = [...leads].sort(
          ([, one], [, other]) => distance(one, result) - distance(other, result),
        );
        const [near] = this.pick(nearest.slice(0, 6 + tries / 20)) ?? [];
        if (near === undefined) return;
        const kept = near.turns.slice(0, -1 - Math.floor(this.random() ** 2 * near.turns.length));
        const aim = this.pick<Aim>(["wander", result === "ai" ? "get-stuck" : "win", "outlast"]) ?? "wander";
        note(await this.play(near.clock, aim, movesOf(kept)));
      }
    }
  }

  private pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.random() * items.length)];
  }
}

/** Whether the player got stuck while the AI had more to do. What the program then did is judged elsewhere. */
export function leavesAiAlone(game: PlayedGame): boolean {
  const last = lastPosition(game);
  const tilesLeft = last.tiles.filter((value) => value !== null).length;
  return game.referee.hasSkippedPlayer || (isStuck(last, "player") && !isStuck(last, "ai") && tilesLeft > 8);
}

/** Whether the AI got stuck while the player had more to do. A crash there is charged to `finishes` alone. */
export function outlastsAi(game: PlayedGame): boolean {
  const last = lastPosition(game);
  const diedOfIt = game.end === "died" && isStuck(last, "ai") && !isStuck(last, "player");
  return diedOfIt || game.turns.some(({ before, after }) => after !== undefined && isStuck(before, "ai"));
}

function distance(lead: number, result: Result): number {
  return { tie: Math.abs(lead), player: -lead, ai: lead }[result];
}
