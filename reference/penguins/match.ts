import { parseMove, refusals } from "./typed-move.js";
import { cells, inRows, openingPosition, type Position, type Side, type Start, symbolAt } from "./board.js";
import { directions, fishAt, type Move } from "./moves.js";
import { handoutRules, type Rules } from "./rules.js";
import { sum, sumText } from "./scoring.js";

export const prompt = "Your move: ";

/** Dresses a cell's symbol, as with a colour. */
export type Paint = (symbol: string) => string;

const announcements = { player: "You win!", ai: "The AI wins.", tie: "It is a tie." };

/** One game. Each method gives the text to show next. */
export class Match {
  position: Position;
  private readonly visited: Record<Side, number[]>;

  constructor(
    start: Start,
    private readonly rules: Rules = handoutRules(),
    private readonly paint: Paint = (symbol) => symbol,
  ) {
    this.position = openingPosition(start, rules.values);
    this.visited = { player: [rules.values[start.player] ?? 0], ai: [rules.values[start.ai] ?? 0] };
  }

  get isOver(): boolean {
    return this.rules.isOver(this.position);
  }

  opening(): string {
    return [
      "Hey, That's My Fish! You are P, and the AI is A. The most fish wins.",
      "Type a direction and a distance, such as DOWN 2, or the row and column of a tile.",
      `Directions: ${directions.join(", ")}.`,
      this.board(),
    ].join("\n");
  }

  /** Plays the player's line, and then the AI until it is the player's turn again. */
  type(line: string): string {
    const typed = parseMove(line);
    if (typed === undefined) return "Refused: a move is a direction and a distance, such as DOWN 2.\n";
    const move = this.rules.check(this.position, typed);
    if (typeof move === "string") return `Refused: ${refusals[move]}.\n`;

    let text = this.play("player", move);
    while (!this.isOver) {
      const reply = this.rules.isSkipped(this.position, "ai")
        ? undefined
        : this.rules.chooseAiMove(this.position);
      text += reply ? this.play("ai", reply) : "The AI is stuck, and is skipped.\n";
      if (!reply || this.isOver || !this.rules.isSkipped(this.position, "player")) break;
      text += "You are stuck, and are skipped.\n";
    }
    return this.isOver ? text + this.ending() : text;
  }

  scores(): string {
    return `You: ${sumText(this.points("player"))}\nAI:  ${sumText(this.points("ai"))}\n`;
  }

  private play(side: Side, move: Move): string {
    const fish = fishAt(this.position, move.to);
    this.visited[side].push(fish);
    this.position = this.rules.move(this.position, side, move);
    const mover = side === "player" ? "You move" : "The AI moves";
    return `${mover} ${move.direction} ${move.distance}, onto ${fish} fish.\n${this.board()}`;
  }

  private board(): string {
    const rows = inRows(cells.map((cell) => this.paint(symbolAt(this.position, cell))));
    const header = `      ${rows.map((_, column) => column + 1).join(" ")}`;
    return `\n${header}\n${rows.map((row, index) => `  ${index + 1} | ${row.join(" ")}\n`).join("")}\n`;
  }

  private ending(): string {
    const result = this.rules.result(sum(this.points("player")), sum(this.points("ai")));
    return `Neither penguin can move.\n${this.scores()}${announcements[result]}\n`;
  }

  private points(side: Side): number[] {
    return this.rules.points(this.visited[side], side);
  }
}

/** What a terminal shows when `lines` are typed. */
export function transcript(start: Start, lines: readonly string[], rules?: Rules): string {
  const match = new Match(start, rules);
  let text = match.opening();
  for (const line of lines) {
    if (!match.isOver) text += `${prompt}${line}\n${match.type(line)}`;
  }
  return match.isOver ? text : `${text}${prompt}\n`;
}
