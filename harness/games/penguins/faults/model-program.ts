import {
  cells,
  openingPosition,
  type Position,
  randomStart,
  type Side,
  type Start,
  symbolAt,
} from "../../../../reference/penguins/board.js";
import { fishAt } from "../../../../reference/penguins/moves.js";
import { handoutRules, type Rules } from "../../../../reference/penguins/rules.js";
import { type Reading, sum } from "../../../../reference/penguins/scoring.js";
import type { InteractiveProgram, Reply } from "../../../run/program.js";
import type { ModelDialect } from "./model-dialects.js";

/** The reference's decisions, and those that only a whole program has. A fault replaces some of them. */
export interface Decisions extends Rules {
  start(clock: number): Start;
  first: Side;
  symbolAt: typeof symbolAt;
  /** What follows a refused move, besides asking again. */
  afterRefusal?: "passes" | "scores" | "erases" | Death;
  /** Asked after each move. */
  dies?(position: Position): Death | false;
}

type Death = keyof typeof deaths;

const deaths = {
  exits: { kind: "exited", code: 0 },
  crashes: { kind: "crashed", error: "a segmentation fault" },
  hangs: { kind: "stopped", limit: "steps", allowed: "steps" },
  floods: { kind: "stopped", limit: "output", allowed: "output" },
} as const;

/** Far more turns than a game has, unless it never ends. */
const mostTurns = 500;

export function correctDecisions(reading: Reading): Decisions {
  return {
    ...handoutRules(reading),
    first: "player",
    symbolAt,
    start: startAt,
  };
}

/** Seeding is slow, and every model program is given the same few clocks. */
const starts = new Map<number, Start>();

function startAt(clock: number): Start {
  const start = starts.get(clock) ?? randomStart(String(clock));
  starts.set(clock, start);
  return start;
}

/** A program that needs no compiler. The referee sees only what it prints, as with a student's. */
export function modelProgram(decisions: Decisions, dialect: ModelDialect): InteractiveProgram {
  let game: Generator<void, Death, string> | undefined;
  let printed: string[] = [];
  const type = (line: string | null): Reply => {
    printed = [];
    const death = line === null ? "exits" : game?.next(line).value;
    const stdout = printed.join("");
    return death ? { ...deaths[death], stdout } : { kind: "waiting", steps: 0, stdout };
  };
  return {
    kind: "interactive",
    async start({ clock, lines }) {
      game = play(decisions, dialect, clock, (text) => void printed.push(text));
      const replies: [Reply, ...Reply[]] = [type("")];
      for (const line of lines) if (replies.at(-1)?.kind === "waiting") replies.push(type(line));
      return replies;
    },
    type: async (line) => type(line),
    inspect: async () => ({}),
    close: async () => undefined,
  };
}

/** It yields to wait for a line. */
function* play(
  rules: Decisions,
  dialect: ModelDialect,
  clock: number,
  print: (text: string) => void,
): Generator<void, Death, string> {
  if (dialect.question) yield print(dialect.question);
  const start = rules.start(clock);
  const visited = { player: [rules.values[start.player] ?? 0], ai: [rules.values[start.ai] ?? 0] };
  let position = openingPosition(start, rules.values);
  const show = (when: ModelDialect["boards"][number]): void => {
    if (dialect.boards.includes(when))
      print(dialect.draw(cells.map((cell) => rules.symbolAt(position, cell))));
  };

  show("first");
  for (let turn = Number(rules.first === "ai"); !rules.isOver(position); turn++) {
    if (turn > mostTurns) return "hangs";
    const side = turn % 2 === 0 ? "player" : "ai";
    if (rules.isSkipped(position, side)) continue;
    let move = side === "ai" ? rules.chooseAiMove(position) : undefined;
    while (side === "player" && move === undefined) {
      show("before a prompt");
      const lines: string[] = [];
      for (const prompt of dialect.prompts) lines.push(yield print(prompt));
      const typed = dialect.parse(lines.join(" "));
      const checked = typed && rules.check(position, typed);
      if (typeof checked === "object") move = checked;
      else print("You cannot go there.\n");

      const next = typeof checked === "string" ? rules.afterRefusal : undefined;
      if (next === "passes") break;
      if (next === "scores") visited.player.splice(1, 0, 1);
      else if (next === "erases")
        position = { ...position, tiles: position.tiles.with(position.tiles.indexOf(1), null) };
      else if (next) return next;
    }
    if (move === undefined) continue;
    visited[side].push(fishAt(position, move.to));
    position = rules.move(position, side, move);
    const death = rules.dies?.(position);
    if (death) return death;
    if (side === "ai" && dialect.tell) print(dialect.tell(move));
    show("after a move");
  }
  show("last");
  const [player, ai] = [rules.points(visited.player, "player"), rules.points(visited.ai, "ai")];
  print(`${dialect.scores(player, ai)}\n${dialect.results[rules.result(sum(player), sum(ai))]}\n`);
  return "exits";
}
