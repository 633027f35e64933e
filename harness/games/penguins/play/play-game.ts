import { withPenguinAt } from "../../../../reference/penguins/board.js";
import { isStuck, legalMoves, type Move } from "../../../../reference/penguins/moves.js";
import { type Dialect, type Response, typeMove } from "../dialect/dialect.js";
import { linesFor } from "../dialect/move-form.js";
import type { Finding } from "../judge/finding.js";
import { Umpire } from "../judge/umpire.js";
import { claimOf } from "../reading/claims.js";
import { offersNewGame } from "../reading/questions.js";
import { deal } from "./deal.js";
import type { Experience } from "./experience.js";
import { breachIn, mishapOf, type Played, type Turn } from "./played.js";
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
export async function playGame(opponent: Opponent, clock: number, strategy: Strategy): Promise<Played | undefined> {
  const { table, dialect } = opponent;
  const { start, later, reply } = await deal(table, dialect, clock);
  if (start === undefined || reply.kind !== "waiting") return undefined;
  const umpire = new Umpire(start, dialect.reader.marks);
  const game: Played = { clock, start, umpire, log: table.log, turns: [], breaches: [], asides: [], ending: [], end: "abandoned", wasCoaxed: false };
  for (const symbols of later) umpire.see(symbols);
  collect(game);

  const refused = new Set<number>();
  while (game.turns.length < mostTurns && !umpire.isLost) {
    const legal = legalMoves(umpire.position, "player");
    if (legal.length === 0) return coax(opponent, game);
    const open = legal.filter(({ to }) => !refused.has(to));
    const move = open.length > 0 ? strategy(umpire.position, open) : undefined;
    const outcome = move && (await takeTurn(opponent, game, move));
    if (outcome === "moved") refused.clear();
    else if (outcome === "refused" && move) refused.add(move.to);
    else break;
  }
  return game;
}

async function takeTurn({ table, dialect, experience }: Opponent, game: Played, move: Move): Promise<"moved" | "refused" | "stop"> {
  const { umpire } = game;
  const turn: Turn = { before: umpire.position, move, from: table.log.length };
  game.turns.push(turn);
  umpire.asked = move;
  const response = await typeMove(table, dialect, linesFor(dialect.form, move.from, move) ?? []);
  for (const symbols of response.boards) umpire.see(symbols);
  const hasWorked = umpire.position.player === move.to;
  const hasEnded = closes(response, dialect, game);
  if (!(hasEnded && game.end === "over" && umpire.asked)) experience.record(move, hasWorked);

  if (hasEnded || umpire.isLost) {
    const mishap = mishapOf(response.reply);
    collect(game, mishap && { rule: "finishes", fault: mishap.fault, message: `Yours ${mishap.told}.`, before: turn.before });
    return "stop";
  }
  game.asides.push(response.prose);
  if (umpire.asked) {
    umpire.asked = undefined;
    collect(game, refusal(turn));
    // After another prompt, there is no telling whether it wants a whole move or the rest of one.
    return response.prompt === dialect.prompt || !dialect.form.template.includes("\n") ? "refused" : "stop";
  }
  collect(game, umpire.isAiDue ? missedAiTurn(umpire) : undefined);
  umpire.isAiDue = false;
  if (hasWorked) turn.after = umpire.position;
  return "moved";
}

/** Records the end of the game, if this response is it. A program may stay open, to offer another. */
function closes({ reply, prompt, prose }: Response, dialect: Dialect, game: Played): boolean {
  if (reply.kind === "waiting") {
    if (prompt === dialect.prompt) return false;
    const { asked, isAiDue, position } = game.umpire;
    const mayBeOver = asked !== undefined || isAiDue || isStuck(position, "player");
    const isAnnounced = (): boolean => prose.some((line) => /game over/i.test(line) || claimOf(line, new Map())?.isHint === false);
    if (!offersNewGame(prompt) && !dialect.questions.includes(prompt) && !(mayBeOver && isAnnounced())) return false;
  }
  game.end = mishapOf(reply) ? "died" : "over";
  game.ending = prose;
  return true;
}

/** A stuck player was asked to move. Looks for a way to pass, so that the scores can still be judged. */
async function coax({ table, dialect }: Opponent, game: Played): Promise<Played> {
  const { umpire } = game;
  const { player } = umpire.position;
  collect(game, {
    rule: "turns",
    fault: "asks a stuck player to move",
    message: "The player cannot move, and is still asked to.",
    before: umpire.position,
  });

  game.wasCoaxed = true;
  const passes = [linesFor(dialect.form, player, { direction: "UP", distance: 7 }) ?? [], ["pass"], ["skip"]];
  let prose: string[] = [];
  for (let tries = 0; passes[0] && tries < mostTurns; tries++) {
    const before = umpire.position;
    umpire.isAiDue = true;
    const response = await typeMove(table, dialect, passes[0]);
    for (const symbols of response.boards) umpire.see(symbols);
    umpire.findings = [];
    if (umpire.position.player !== player || umpire.isLost || mishapOf(response.reply)) return game;
    if (closes(response, dialect, game)) return game;
    if (umpire.position.ai === before.ai) passes.shift();
    prose = response.prose;
  }

  const reply = await table.type(null);
  const ending = [...prose, ...dialect.reader.read(reply.stdout).prose];
  return reply.kind === "exited" ? Object.assign(game, { end: "over", ending }) : game;
}

function refusal({ before, move }: Turn): Finding {
  const message = `Going ${move.direction} ${move.distance} is legal here, but the player's penguin stays where it is.`;
  return { rule: "legal-moves", fault: "refuses a legal move", message, before, expected: withPenguinAt(before, "player", move.to) };
}

function missedAiTurn({ position }: Umpire): Finding | undefined {
  const moves = legalMoves(position, "ai");
  if (moves.length === 0) return undefined;
  const message = "Your AI misses its turn, though it can move.";
  return { rule: "turns", fault: "skips the AI, which can move", message, before: position, overlooked: { side: "ai", moves } };
}

function collect(game: Played, another?: Finding): void {
  const findings = [...game.umpire.findings.splice(0), ...(another ? [another] : [])];
  game.breaches.push(...findings.map((finding) => breachIn(game, finding)));
}
