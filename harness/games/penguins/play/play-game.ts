import { legalMoves, type Move } from "../../../../reference/penguins/moves.js";
import { type Dialect, type Response, typeMove } from "../dialect/dialect.js";
import { linesFor } from "../dialect/move-form.js";
import type { Finding } from "../judge/finding.js";
import { Umpire } from "../judge/umpire.js";
import { closes } from "./closes.js";
import { coax } from "./coax.js";
import { deal } from "./deal.js";
import type { Experience } from "./experience.js";
import { collect, mishapOf, type Played, refusalOf, type Turn } from "./played.js";
import type { Strategy } from "./strategies.js";
import type { Table } from "./table.js";

/** A program whose dialect is known, ready to be played. */
export interface Opponent {
  table: Table;
  dialect: Dialect;
  experience: Experience;
}

/** More than any game has, unless tiles are not removed. */
const mostTurns = 45;

/** Plays legal moves only. Undefined if this clock gives no game to play. */
export async function playGame(
  opponent: Opponent,
  clock: number,
  strategy: Strategy,
): Promise<Played | undefined> {
  const { table, dialect } = opponent;
  const { start, later, reply } = await deal(table, dialect, clock);
  if (start === undefined || reply.kind !== "waiting") return undefined;
  const umpire = new Umpire(start, dialect.reader.marks);
  const game: Played = {
    clock,
    start,
    umpire,
    log: table.log,
    turns: [],
    breaches: [],
    asides: [],
    ending: [],
    end: "abandoned",
    wasCoaxed: false,
  };
  for (const symbols of later) umpire.see(symbols);
  collect(game);

  const refused = new Set<number>();
  while (Math.max(game.turns.length, umpire.taken.player.length) < mostTurns && !umpire.isLost) {
    const legal = legalMoves(umpire.position, "player");
    if (legal.length === 0) {
      if (await coax(opponent, game)) continue;
      break;
    }
    const open = legal.filter(({ to }) => !refused.has(to));
    const move = open.length > 0 ? strategy(umpire.position, open) : undefined;
    const outcome = move && (await takeTurn(opponent, game, move));
    if (outcome === "moved") refused.clear();
    else if (outcome === "refused" && move) refused.add(move.to);
    else break;
  }
  return game;
}

async function takeTurn(
  { table, dialect, experience }: Opponent,
  game: Played,
  move: Move,
): Promise<"moved" | "refused" | "stop"> {
  const { umpire } = game;
  const turn: Turn = { before: umpire.position, move, from: table.log.length };
  game.turns.push(turn);
  umpire.asked = move;
  const response = await typeMove(table, dialect, linesFor(dialect.form, move.from, move) ?? []);
  for (const symbols of response.boards) umpire.see(symbols);
  if (isMisread(response, dialect, umpire)) {
    game.wasUnreadable = true;
    return "stop";
  }
  const hasWorked = umpire.position.player === move.to;
  const hasEnded = closes(response, dialect, game);
  if (!(hasEnded && game.end === "over" && umpire.asked)) experience.record(move, hasWorked);

  if (hasEnded || umpire.isLost) {
    const mishap = mishapOf(response.reply);
    collect(
      game,
      mishap && {
        rule: "finishes",
        fault: mishap.fault,
        message: `Yours ${mishap.told}.`,
        before: turn.before,
      },
    );
    return "stop";
  }
  game.asides.push(response.prose);
  if (umpire.asked) {
    umpire.asked = undefined;
    collect(game, refusalOf(turn));
    // After another prompt, there is no telling whether it wants a whole move or the rest of one.
    return response.prompt === dialect.prompt || !dialect.form.template.includes("\n") ? "refused" : "stop";
  }
  collect(game, umpire.isAiDue ? missedAiTurn(umpire) : undefined);
  umpire.isAiDue = false;
  if (hasWorked) turn.after = umpire.position;
  return "moved";
}

/** A board that we fail to read must not look like a fault of the program's. */
function isMisread({ reply, prose }: Response, { reader, prose: usual }: Dialect, umpire: Umpire): boolean {
  const isUnanswered = reply.kind === "waiting" && (umpire.asked || (umpire.isAiDue && missedAiTurn(umpire)));
  if (umpire.findings.length === 0 && !isUnanswered) return false;
  return reader.hasBrokenBoard(prose.filter((line) => !usual.includes(line)));
}

function missedAiTurn({ position }: Umpire): Finding | undefined {
  const moves = legalMoves(position, "ai");
  if (moves.length === 0) return undefined;
  const message = "Your AI misses its turn, though it can move.";
  return {
    rule: "turns",
    fault: "skips the AI, which can move",
    message,
    before: position,
    overlooked: { side: "ai", moves },
  };
}
