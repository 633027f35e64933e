import { legalMoves, type Move } from "../../../../reference/penguins/moves.js";
import { type Dialect, type Opponent, type Response, typeMove } from "./dialect/dialect.js";
import { linesFor } from "./dialect/move-form.js";
import { type BoardBreach, breachOf, skipsAi } from "../referee/board-breach.js";
import { Referee } from "../referee/referee.js";
import { recordEnd } from "./game-over.js";
import { getPastStuckPlayer } from "./stuck-player.js";
import { startGame } from "./start-game.js";
import {
  collect,
  mishapOf,
  type PlayedGame,
  refusalOf,
  type Turn,
  unfinished,
} from "../referee/played-game.js";
import type { Strategy } from "./strategies.js";

/** More than any game has, unless tiles are not removed. */
const mostTurns = 45;

/** Plays legal moves only. Undefined if this clock gives no game to play. */
export async function playGame(
  opponent: Opponent,
  clock: number,
  strategy: Strategy,
): Promise<PlayedGame | undefined> {
  const { session, dialect } = opponent;
  const { start, later, reply } = await startGame(session, dialect, clock);
  if (start === undefined || reply.kind !== "waiting") return undefined;
  const referee = new Referee(start, dialect.reader.marks);
  const game: PlayedGame = {
    clock,
    log: session.log,
    start,
    referee,
    end: "abandoned",
    turns: [],
    breaches: [],
    asides: [],
    ending: [],
  };
  referee.see(later);
  collect(game);

  const refused = new Set<number>();
  while (Math.max(game.turns.length, referee.taken.player.length) < mostTurns && !referee.isLost) {
    const legal = legalMoves(referee.position, "player");
    if (legal.length === 0) {
      if (await getPastStuckPlayer(opponent, game)) continue;
      break;
    }
    const open = legal.filter(({ to }) => !refused.has(to));
    const move = open.length > 0 ? strategy(referee.position, open) : undefined;
    const outcome = move && (await takeTurn(opponent, game, move));
    if (outcome === "moved") refused.clear();
    else if (outcome === "refused" && move) refused.add(move.to);
    else break;
  }
  return game;
}

async function takeTurn(
  { session, dialect, history }: Opponent,
  game: PlayedGame,
  move: Move,
): Promise<"moved" | "refused" | "stop"> {
  const { referee } = game;
  const turn: Turn = { before: referee.position, move, from: session.log.length };
  game.turns.push(turn);
  referee.asked = move;
  const response = await typeMove(session, dialect, linesFor(dialect.form, move.from, move) ?? []);
  referee.see(response.boards);
  if (isMisread(response, dialect, referee)) {
    game.wasUnreadable = true;
    return "stop";
  }
  const hasWorked = referee.position.player === move.to;
  const hasEnded = recordEnd(response, dialect, game);
  if (!(hasEnded && game.end === "over" && referee.asked)) history.record(move, hasWorked);

  if (hasEnded || referee.isLost) {
    const { reply } = response;
    collect(game, mishapOf(reply) && unfinished(reply, "after a legal move", turn.before));
    return "stop";
  }
  game.asides.push(response.prose);
  if (referee.asked) {
    referee.asked = undefined;
    collect(game, refusalOf(turn));
    // After another prompt, there is no telling whether it wants a whole move or the rest of one.
    return response.prompt === dialect.prompt || !dialect.form.template.includes("\n") ? "refused" : "stop";
  }
  collect(game, referee.isAiDue ? missedAiTurn(referee) : undefined);
  referee.isAiDue = false;
  if (hasWorked) turn.after = referee.position;
  return "moved";
}

/** A board that we fail to read must not look like a fault of the program's. */
function isMisread({ reply, prose }: Response, { reader, prose: usual }: Dialect, referee: Referee): boolean {
  const isUnanswered =
    reply.kind === "waiting" && (referee.asked || (referee.isAiDue && missedAiTurn(referee)));
  if (referee.breaches.length === 0 && !isUnanswered) return false;
  return reader.hasBrokenBoard(prose.filter((line) => !usual.includes(line)));
}

function missedAiTurn({ position }: Referee): BoardBreach | undefined {
  const moves = legalMoves(position, "ai");
  if (moves.length === 0) return undefined;
  const details = { before: position, overlooked: { side: "ai" as const, moves } };
  return breachOf("turns", skipsAi, "skipped the AI, though it could move", details);
}
