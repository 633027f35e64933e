import { type Opponent, typeMove } from "./dialect/dialect.js";
import { linesFor } from "./dialect/move-form.js";
import { mishapOf, type PlayedGame, playOf } from "../referee/played-game.js";

/** What a program does with input that the rules say nothing about. It costs no points. */
export async function notesOnOddInput(
  { session, dialect }: Opponent,
  games: readonly PlayedGame[],
): Promise<string[]> {
  const game = games.find(({ turns }) => turns[0]?.after);
  const turn = game?.turns[0];
  if (game === undefined || turn === undefined) return [];
  const lines = linesFor(dialect.form, turn.move.from, turn.move) ?? [];
  const whole = lines.join("\n");
  const oddities: [string, string[] | null][] = [
    ["a blank line", [""]],
    [
      "only the first part of a move",
      lines.length === 1 && whole.includes(" ") ? whole.split(" ").slice(0, 1) : [],
    ],
    ["a letter where a number is due", whole.replace(/\d(?=\D*$)/, "k").split("\n")],
    ["the end of its input (Ctrl-D)", null],
  ];

  const notes: string[] = [];
  session.nextStage(1);
  for (const [oddity, typed] of oddities) {
    if (session.isSpent || typed?.length === 0) continue;
    await session.start(playOf(game, turn.from));
    const reply = typed ? (await typeMove(session, dialect, typed)).reply : await session.type(null);
    const mishap = mishapOf(reply);
    if (mishap) notes.push(`Given ${oddity}, the program ${mishap.fault}. This costs no points.`);
  }
  return notes;
}
