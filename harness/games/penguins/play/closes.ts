import { isStuck } from "../../../../reference/penguins/moves.js";
import type { Dialect, Response } from "../dialect/dialect.js";
import { announcesResult } from "../reading/claims.js";
import { offersNewGame } from "../reading/questions.js";
import { mishapOf, type Played } from "./played.js";

/** Records the end of the game, if this response is it. A program may stay open, to offer another. */
export function closes({ reply, prompt, prose }: Response, dialect: Dialect, game: Played): boolean {
  if (reply.kind === "waiting") {
    if (prompt === dialect.prompt) return false;
    const { asked, isAiDue, position } = game.umpire;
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
