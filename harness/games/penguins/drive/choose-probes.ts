import { type TypedMove, checkMove, type Refusal } from "../../../../reference/penguins/typed-move.js";
import { linesFor } from "./dialect/move-form.js";
import { commandsOffered } from "../output/questions.js";
import { illegalMoves, unknownWords } from "./illegal-moves.js";
import type { Opponent } from "./dialect/dialect.js";
import type { PlayedGame, Turn } from "../referee/played-game.js";

/** An illegal move, slipped into a game that has been played without it. Nothing else may then differ. */
export interface Probe {
  game: PlayedGame;
  turn: Turn;
  typed: TypedMove;
  kind: Refusal;
  /** Whether to type it several times over, and then play to the end to compare the scores. */
  isThorough: boolean;
}

const thoroughPerKind = 2;

/** Every sort of illegal move that the games give a chance for, each as early in a game as it can be. */
export function chooseProbes(games: readonly PlayedGame[], opponent: Opponent): Probe[] {
  const turns = games.flatMap((game) => game.turns.map((turn, at) => ({ game, turn, at })));
  const isFair = fairnessTest(opponent);
  const seen = new Set<string>();
  // Later turns add little but another view of the same obstacles.
  const isEarly = ({ before }: Turn): boolean => before.tiles.filter((value) => value === null).length <= 14;
  const probes: Probe[] = [];
  for (const { game, turn } of turns
    .filter(({ turn }) => turn.after && isEarly(turn))
    .sort((one, other) => one.at - other.at)) {
    for (const { typed, kind, key } of illegalMoves(turn.before, opponent.dialect.form)) {
      if (seen.has(key) || !isFair(turn, typed)) continue;
      seen.add(key);
      const thorough = probes.filter((probe) => probe.kind === kind && probe.isThorough).length;
      probes.push({
        game,
        turn,
        typed,
        kind,
        isThorough: thorough < thoroughPerKind && game.end === "over",
      });
    }
  }
  return probes;
}

/** One of each kind, then a second of each, and so on: a slow program may not get through them all. */
export function kindByKind(probes: readonly Probe[]): Probe[] {
  return probes
    .map((probe, at) => ({
      probe,
      rank: probes.slice(0, at).filter(({ kind }) => kind === probe.kind).length,
    }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ probe }) => probe);
}

/** The illegal moves of a script, each at its turn of the game that followed the script's legal ones. */
export function scriptedProbes(
  game: PlayedGame,
  script: readonly TypedMove[],
  opponent: Opponent,
  isThorough: boolean,
): Probe[] {
  const isFair = fairnessTest(opponent);
  const probes: Probe[] = [];
  let at = 0;
  for (const scripted of script) {
    const turn = game.turns[at];
    if (turn === undefined) break;
    const word = unknownWords(opponent.dialect.form)[0] ?? "";
    const typed = "word" in scripted ? { ...scripted, word } : scripted;
    const kind = checkMove(turn.before, typed);
    if (typeof kind !== "string") at++;
    else if (turn.after && isFair(turn, typed)) probes.push({ game, turn, typed, kind, isThorough });
  }
  return probes;
}

/** A move proves nothing if it cannot be typed, is a command such as "0 to quit", or goes in a faulty direction. */
function fairnessTest({ dialect, history }: Opponent): (turn: Turn, typed: TypedMove) => boolean {
  const commands = commandsOffered(dialect.prose);
  return ({ before }, typed) => {
    const words = linesFor(dialect.form, before.player, typed)?.join(" ").toLowerCase().split(/[ ,]/);
    const mayGoAstray = "direction" in typed && !history.understands(typed);
    return words !== undefined && !mayGoAstray && !words.some((word) => commands.has(word));
  };
}
