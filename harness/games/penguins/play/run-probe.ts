import { type Attempt, refusals } from "../../../../reference/penguins/attempt.js";
import type { Position } from "../../../../reference/penguins/board.js";
import { cellAlong } from "../../../../reference/penguins/moves.js";
import { typeMove } from "../dialect/dialect.js";
import { linesFor } from "../dialect/move-form.js";
import { type Breach, exitsAtIllegalMove } from "../judge/finding.js";
import type { Scores } from "../judge/scoreboard.js";
import { Umpire } from "../judge/umpire.js";
import { promptOf } from "../reading/screen.js";
import type { Probe } from "./choose-probes.js";
import type { Opponent } from "./play-game.js";
import { mishapOf } from "./played.js";
import { playOf } from "./table.js";

const repeats = 3;

/** `scoresIn` reads the scores from the prose that ends a game. */
export async function runProbe(
  { table, dialect }: Opponent,
  { game, turn, attempt, kind, isThorough }: Probe,
  scoresIn: (ending: readonly string[]) => Scores | undefined,
): Promise<Breach | undefined> {
  const { before } = turn;
  const earlier = game.turns
    .slice(0, game.turns.indexOf(turn))
    .map(({ move: { direction, distance } }) => ({ direction, distance }));
  const lines = linesFor(dialect.form, before.player, attempt) ?? [];
  const attempts: Attempt[] = [...earlier];
  const breach = (fault: string, told: string, shown?: readonly string[]): Breach => {
    const again = attempts.filter((made) => made === attempt).length > 1 ? ", typed more than once," : "";
    const message = `The move "${lines.join(" ")}"${again} must be refused, since ${refusals[kind]}. Yours ${told}.`;
    return {
      rule: "illegal-moves",
      fault,
      message,
      before,
      shown,
      game,
      clock: game.clock,
      attempts,
      log: table.log,
      from: turn.from,
    };
  };

  const { stdout } = await table.start(game.clock, playOf(game.clock, game.log.slice(0, turn.from)).lines);
  if (stdout !== game.log[turn.from - 1]?.reply.stdout) return undefined;
  const umpire = new Umpire(before, dialect.reader.marks);
  for (let typed = 0; typed < (isThorough ? repeats : 1); typed++) {
    attempts.push(attempt);
    const { boards, reply, prompt, isCutShort } = await typeMove(table, dialect, lines);
    for (const symbols of boards) umpire.see(symbols);
    const mishap = mishapOf(reply);
    const shown = boards.at(-1);
    // Where only one step is open, a program may take it and ask for no distance.
    if (
      isCutShort &&
      "direction" in attempt &&
      umpire.position.player === cellAlong(before.player, attempt.direction, 1)
    )
      return undefined;
    if (umpire.position.player !== before.player || umpire.isLost)
      return breach(`accepts an illegal move: ${kind}`, "makes the move", shown);
    if (mishap) return breach(`${mishap.fault} after an illegal move`, mishap.told);
    if (umpire.position.ai !== before.ai)
      return breach("an illegal move uses up the turn", "does not ask again: the AI moves next", shown);
    if (!hasSameTiles(umpire.position, before))
      return breach("an illegal move changes the board", "changes the board", shown);
    if (reply.kind === "exited") return breach(exitsAtIllegalMove, "ends the game instead of asking again");
    // After another prompt, there is no telling whether it wants a whole move or the rest of one.
    if (lines.length > 1 && prompt !== promptOf(stdout)) return undefined;
  }

  const rest = isThorough ? game.turns.slice(game.turns.indexOf(turn)) : [turn];
  for (const next of rest) {
    const { boards, reply, prose } = await typeMove(
      table,
      dialect,
      linesFor(dialect.form, next.move.from, next.move) ?? [],
    );
    umpire.asked = next.move;
    for (const symbols of boards) umpire.see(symbols);
    const { position } = umpire;
    if (
      next === turn &&
      (position.player !== turn.move.to ||
        (position.ai === turn.after?.ai && !hasSameTiles(position, turn.after)))
    ) {
      attempts.push({ direction: turn.move.direction, distance: turn.move.distance });
      return breach(
        "an illegal move upsets the next one",
        "seems to refuse it, but the legal move after it then goes wrong",
        boards.at(-1),
      );
    }
    if (
      next === game.turns.at(-1) &&
      position.ai === game.umpire.position.ai &&
      hasSameTiles(position, game.umpire.position)
    ) {
      const [clean, probed] = [scoresIn(game.ending), scoresIn(prose)];
      if (!clean || !probed || clean.player === probed.player) return undefined;
      attempts.push(...rest.map(({ move: { direction, distance } }) => ({ direction, distance })));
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
