import { type TypedMove, refusals } from "../../../../reference/penguins/typed-move.js";
import type { Position } from "../../../../reference/penguins/board.js";
import { cellAlong } from "../../../../reference/penguins/moves.js";
import { typeMove } from "./dialect/dialect.js";
import { linesFor } from "./dialect/move-form.js";
import { type GameBreach, exitsAtIllegalMove } from "../referee/board-breach.js";
import type { Scores } from "../referee/scoreboard.js";
import { Referee } from "../referee/referee.js";
import { promptOf } from "../output/screen.js";
import type { Probe } from "./choose-probes.js";
import type { Opponent } from "./play-game.js";
import { mishapOf } from "../referee/played-game.js";
import { playOf } from "./session.js";

const repeats = 3;

/** `scoresIn` reads the scores from the prose that ends a game. */
export async function runProbe(
  { session, dialect }: Opponent,
  { game, turn, typed, kind, isThorough }: Probe,
  scoresIn: (ending: readonly string[]) => Scores | undefined,
): Promise<GameBreach | undefined> {
  const { before } = turn;
  const earlier = game.turns
    .slice(0, game.turns.indexOf(turn))
    .map(({ move: { direction, distance } }) => ({ direction, distance }));
  const lines = linesFor(dialect.form, before.player, typed) ?? [];
  const typedMoves: TypedMove[] = [...earlier];
  const breach = (fault: string, told: string, shown?: readonly string[]): GameBreach => {
    const again = typedMoves.filter((made) => made === typed).length > 1 ? ", typed more than once," : "";
    const message = `The move "${lines.join(" ")}"${again} must be refused, since ${refusals[kind]}. Yours ${told}.`;
    return {
      rule: "illegal-moves",
      fault,
      message,
      before,
      shown,
      game,
      clock: game.clock,
      typedMoves,
      log: session.log,
      from: turn.from,
    };
  };

  const { stdout } = await session.start(game.clock, playOf(game.clock, game.log.slice(0, turn.from)).lines);
  if (stdout !== game.log[turn.from - 1]?.reply.stdout) return undefined;
  const referee = new Referee(before, dialect.reader.marks);
  for (let times = 0; times < (isThorough ? repeats : 1); times++) {
    typedMoves.push(typed);
    const { boards, reply, prompt, isCutShort } = await typeMove(session, dialect, lines);
    for (const symbols of boards) referee.see(symbols);
    const mishap = mishapOf(reply);
    const shown = boards.at(-1);
    // Where only one step is open, a program may take it and ask for no distance.
    if (
      isCutShort &&
      "direction" in typed &&
      referee.position.player === cellAlong(before.player, typed.direction, 1)
    )
      return undefined;
    if (referee.position.player !== before.player || referee.isLost)
      return breach(`accepts an illegal move: ${kind}`, "makes the move", shown);
    if (mishap) return breach(`${mishap.fault} after an illegal move`, mishap.told);
    if (referee.position.ai !== before.ai)
      return breach("an illegal move uses up the turn", "does not ask again: the AI moves next", shown);
    if (!hasSameTiles(referee.position, before))
      return breach("an illegal move changes the board", "changes the board", shown);
    if (reply.kind === "exited") return breach(exitsAtIllegalMove, "ends the game instead of asking again");
    // After another prompt, there is no telling whether it wants a whole move or the rest of one.
    if (lines.length > 1 && prompt !== promptOf(stdout)) return undefined;
  }

  const rest = isThorough ? game.turns.slice(game.turns.indexOf(turn)) : [turn];
  for (const next of rest) {
    const { boards, reply, prose } = await typeMove(
      session,
      dialect,
      linesFor(dialect.form, next.move.from, next.move) ?? [],
    );
    referee.asked = next.move;
    for (const symbols of boards) referee.see(symbols);
    const { position } = referee;
    if (
      next === turn &&
      (position.player !== turn.move.to ||
        (position.ai === turn.after?.ai && !hasSameTiles(position, turn.after)))
    ) {
      typedMoves.push({ direction: turn.move.direction, distance: turn.move.distance });
      return breach(
        "an illegal move upsets the next one",
        "seems to refuse it, but the legal move after it then goes wrong",
        boards.at(-1),
      );
    }
    if (
      next === game.turns.at(-1) &&
      position.ai === game.referee.position.ai &&
      hasSameTiles(position, game.referee.position)
    ) {
      const [clean, probed] = [scoresIn(game.ending), scoresIn(prose)];
      if (!clean || !probed || clean.player === probed.player) return undefined;
      typedMoves.push(...rest.map(({ move: { direction, distance } }) => ({ direction, distance })));
      return breach(
        "an illegal move changes the score",
        `refuses it, but the player's score ends as ${probed.player}, and as ${clean.player} without it`,
      );
    }
    // An AI that draws random numbers may now play differently, which is no fault.
    if (reply.kind !== "waiting" || position.ai !== next.after?.ai) return undefined;
  }
  return undefined;
}

function hasSameTiles(one: Position, other: Position): boolean {
  return one.tiles.every((value, cell) => value === other.tiles[cell]);
}
