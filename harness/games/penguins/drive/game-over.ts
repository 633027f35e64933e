import { isStuck } from "../../../../reference/penguins/moves.js";
import type { Dialect, Response } from "./dialect/dialect.js";
import { announcesResult } from "../output/announcements.js";
import { offersNewGame } from "../output/questions.js";
import { mishapOf, type PlayedGame } from "../referee/played-game.js";

/** Records the end of the game, if this response is it. A program may stay open, to offer another. */
export function recordEnd({ reply, prompt, prose }: Response, dialect: Dialect, game: PlayedGame): boolean {
  if (reply.kind === "waiting") {
    if (prompt === dialect.prompt) return false;
    const { asked, isAiDue, position } = game.referee;
    const mayBeOver = asked !== undefined || isAiDue || isStuck(position, "player");
    if (
      !offersNewGame(prompt) &&
      !dialect.questions.includes(prompt) &&
      !(mayBeOver && announcesResult(prose))
    )
      return false;
  }
  game.end = mishapOf(reply) ? "died" : "over";
  game.ending = prose;
  return true;
}
