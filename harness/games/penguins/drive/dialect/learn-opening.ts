import { isBorder } from "../../../../../reference/penguins/board.js";
import type { StatedDialect } from "../../options.js";
import { startGame } from "../start-game.js";
import { printedIn, type Session } from "../session.js";
import { learnFormat, loneMarks, sampleOf } from "../../output/board-format.js";
import { guessMarks } from "../../output/marks.js";
import { answerInPassing, openingAnswers } from "../../output/questions.js";
import { BoardReader } from "../../output/read-boards.js";
import { promptOf, screenLines } from "../../output/screen.js";
import { asksForStart, type Opening } from "./dialect.js";

const mostAnswers = 7;
const mostVisits = 200;
const mostCompared = 4;

const complaint = /\b(invalid|try again|not (a )?valid|not allowed|unknown|must be)\b/i;

/** Searches for what to type to reach a board with two penguins. */
export class OpeningSearch {
  private visits = 0;

  constructor(
    private readonly session: Session,
    private readonly clocks: readonly number[],
    private readonly stated: StatedDialect,
  ) {}

  /** The likeliest first. Later ones answer one more question, in case the board is not followed by a move. */
  async *openings(): AsyncGenerator<Opening> {
    const found: { opening: Opening; merit: number }[] = [];
    for await (const opening of this.explore(this.stated.opening ?? [], [])) {
      const merit = await this.meritOf(opening);
      found.push({ opening, merit });
      if (found.length === mostCompared || merit >= (asksForStart(opening) ? 2 : 3)) break;
    }
    const best = found.sort((one, other) => other.merit - one.merit)[0]?.opening;
    if (best === undefined) return;
    yield best;
    if (this.stated.opening) return;
    for await (const further of this.answer(
      best.answers,
      [...best.questions, best.prompt],
      openingAnswers(best.prompt),
    ))
      return yield further;
  }

  private async *explore(
    answers: string[],
    questions: string[],
    hadPenguins = false,
  ): AsyncGenerator<Opening> {
    if (this.visits++ > mostVisits || this.session.isSpent) return;
    const { opening, prompt } = await this.visit(answers, questions, hadPenguins);
    const isStated = this.stated.opening !== undefined;
    // A board that is followed by "Press Enter" or "Ready? (y/n)" may be only an example.
    const inPassing = answerInPassing(prompt ?? "");
    if (prompt !== undefined && !isStated && (!opening || inPassing !== undefined)) {
      yield* this.answer(answers, [...questions, prompt], opening && [inPassing ?? ""]);
    }
    if (opening) yield opening;
  }

  /** `choices` are given where the question follows a board with two penguins. */
  private async *answer(answers: string[], questions: string[], choices?: string[]): AsyncGenerator<Opening> {
    if (answers.length === mostAnswers) return;
    for (const answer of choices ?? openingAnswers(questions.at(-1) ?? "")) {
      yield* this.explore([...answers, answer], questions, choices !== undefined);
    }
  }

  /** `prompt` is the next question, unless the last answer got nowhere. */
  private async visit(
    answers: string[],
    questions: string[],
    hadPenguins: boolean,
  ): Promise<{ opening?: Opening; prompt?: string }> {
    // One penguin may hide the other, or a tile that we picked may be taken, at one clock but not at the next.
    for (const [tries, clock] of this.clocks.slice(0, 3).entries()) {
      const reply = await this.session.start({ clock, lines: answers });
      const prompt = promptOf(reply.stdout);
      const format = learnFormat(screenLines(printedIn(this.session)));
      const marks = format && (this.stated.marks ?? guessMarks(sampleOf(format)));
      const isNew = !questions.includes(prompt) || (reply.stdout.includes("\n") && !/\p{L}/u.test(prompt));
      const moveOn = answers.length === 0 || (prompt !== "" && isNew);
      if (format && marks) {
        const reader = new BoardReader(format, marks);
        const { prose } = reader.read(printedIn(this.session));
        // An answer that brought the penguins on was taken, though the same words may now ask for a move.
        if (!moveOn && (hadPenguins || prompt === "")) return {};
        const opening = { answers, questions, prompt, prose, reader };
        return { opening, prompt: reply.kind === "waiting" ? prompt : undefined };
      }
      if (tries < 2 && (format ? loneMarks(sampleOf(format)).length === 1 : answers.length === 0)) continue;
      const isRefused = answers.length > 0 && complaint.test(reply.stdout.trim().split("\n")[0] ?? "");
      return { prompt: reply.kind === "waiting" && moveOn && !isRefused ? prompt : undefined };
    }
    return {};
  }

  /** Given a choice, take the rules' own way: a random start, on the border, with the player first. */
  private async meritOf(opening: Opening): Promise<number> {
    if (opening.answers.length === 0) return 3;
    const runs = [];
    for (const clock of this.clocks.slice(0, 5))
      if (this.session.budget.allowsMore()) runs.push(await startGame(this.session, opening, clock));
    const starts = runs.flatMap(({ start }) => start ?? []);
    const merits = [
      starts.length > 0 && starts.every(({ player }) => isBorder(player)),
      new Set(starts.map(({ player }) => player)).size > 1,
      runs.every(({ later }) => later.length === 0),
    ];
    return merits.filter(Boolean).length;
  }
}
