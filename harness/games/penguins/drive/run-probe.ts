import type { Position } from "../../../../reference/penguins/board.js";
import { cellAlong } from "../../../../reference/penguins/moves.js";
import { refusals, type TypedMove } from "../../../../reference/penguins/typed-move.js";
import { promptOf } from "../output/screen.js";
import { breachOf, exitsAtIllegalMove } from "../referee/board-breach.js";
import { type GameBreach, mishapOf, movesOf, playOf, type Run } from "../referee/played-game.js";
import { Referee } from "../referee/referee.js";
import type { Scoreboard } from "../referee/scoreboard.js";
import type { Probe } from "./choose-probes.js";
import { type Opponent, typeMove } from "./dialect/dialect.js";
import { linesFor } from "./dialect/move-form.js";
import { printedIn } from "./session.js";

const repeats = 3;

/** `untried`: the illegal move was never put to the program, so it proves nothing. */
export async function runProbe(
  { session, dialect }: Opponent,
  { game, turn, typed, kind, isThorough }: Probe,
  scoreboard: Scoreboard,
): Promise<GameBreach | "refused" | "untried"> {
  if (session.isSpent) return "untried";
  const { before, from } = turn;
  const rest = game.turns.slice(game.turns.indexOf(turn));
  const lines = linesFor(dialect.form, before.player, typed) ?? [];
  const typedMoves: TypedMove[] = movesOf(game.turns.slice(0, -rest.length));
  const breach = (fault: string, did: string, shown?: readonly string[]): GameBreach => {
    const again = typedMoves.filter((made) => made === typed).length > 1 ? " more than once" : "";
    const move = `"${lines.join(" ")}"${again}`;
    const told = `${did === "accepted" ? `accepted ${move}` : `was given ${move}, and ${did}`}. The move must be refused, since ${refusals[kind]}`;
    const { clock, log } = session;
    return {
      ...breachOf("illegal-moves", fault, told, { before, shown }),
      game,
      clock,
      typedMoves,
      log,
      from,
    };
  };

  // Only the boards need be as they were: the words around them may differ from run to run.
  const opened = await session.start(playOf(game, from));
  const lastBoard = (run: Run): string => String(dialect.reader.read(printedIn(run, 0, from)).boards.at(-1));
  const isSame = printedIn(session) === printedIn(game, 0, from) || lastBoard(session) === lastBoard(game);
  if (opened.kind !== "waiting" || !isSame) return "untried";

  const referee = new Referee(before, dialect.reader.marks);
  for (let times = 0; times < (isThorough ? repeats : 1); times++) {
    typedMoves.push(typed);
    const { boards, reply, prompt, isCutShort } = await typeMove(session, dialect, lines);
    const { player, ai } = referee.see(boards);
    const [mishap, shown] = [mishapOf(reply), boards.at(-1)];
    // Where only one step is open, a program may take it and ask for no distance.
    if (isCutShort && "direction" in typed && player === cellAlong(before.player, typed.direction, 1))
      return "untried";
    if (player !== before.player || referee.isLost)
      return breach(`accepts an illegal move: ${kind}`, "accepted", shown);
    if (mishap) return breach(`${mishap.fault} after an illegal move`, mishap.did);
    if (ai !== before.ai) return breach("an illegal move uses up the turn", "let the AI move next", shown);
    if (!hasSameTiles(referee.position, before))
      return breach("an illegal move changes the board", "changed the board", shown);
    if (reply.kind === "exited") return breach(exitsAtIllegalMove, "ended without asking again");
    // After another prompt, there is no telling whether it wants a whole move or the rest of one.
    if (lines.length > 1 && prompt !== promptOf(opened.stdout)) return "refused";
  }

  for (const next of isThorough ? rest : [turn]) {
    const { move, after } = next;
    const { boards, reply, prose } = await typeMove(
      session,
      dialect,
      linesFor(dialect.form, move.from, move) ?? [],
    );
    referee.asked = move;
    const position = referee.see(boards);
    const isUpset =
      position.player !== move.to || (position.ai === after?.ai && !hasSameTiles(position, after));
    if (next === turn && isUpset) {
      typedMoves.push(...movesOf([turn]));
      return breach(
        "an illegal move upsets the next one",
        "then got the next legal move wrong",
        boards.at(-1),
      );
    }
    const last = game.referee.position;
    if (next === rest.at(-1) && position.ai === last.ai && hasSameTiles(position, last)) {
      const [clean, probed] = [game.ending, prose].map((ending) => scoreboard.scoresIn(ending)?.player);
      if (clean === undefined || probed === undefined || clean === probed) break;
      typedMoves.push(...movesOf(rest));
      return breach(
        "an illegal move changes the score",
        `ended with a score of ${probed} in place of ${clean}`,
      );
    }
    // An AI that draws random numbers may now play differently, which is no fault.
    if (reply.kind !== "waiting" || position.ai !== after?.ai) break;
  }
  return "refused";
}

function hasSameTiles(one: Position, other: Position): boolean {
  return one.tiles.every((value, cell) => value === other.tiles[cell]);
}
