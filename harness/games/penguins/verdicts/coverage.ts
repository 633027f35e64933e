import type { Refusal } from "../../../../reference/penguins/typed-move.js";
import { directions, fishAt, legalMoves } from "../../../../reference/penguins/moves.js";
import type { Result } from "../../../../reference/penguins/scoring.js";
import type { Coverage } from "../../breach.js";
import { fewestStarts, type GameStart } from "../referee/starts.js";
import { resultNames } from "../referee/winner.js";
import type { Dialect } from "../drive/dialect/dialect.js";
import { usesDirections } from "../drive/dialect/move-form.js";
import { leavesAiAlone, outlastsAi } from "../drive/game-series.js";
import type { MoveHistory } from "../referee/move-history.js";
import type { PlayedGame, Turn } from "../referee/played-game.js";
import type { RuleId } from "../rules.js";
import type { EndingsReport } from "../referee/endings.js";
import { transcriptOf } from "./evidence.js";
import type { Observed } from "./observed.js";

export interface PlayRecord {
  dialect: Dialect;
  starts: readonly GameStart[];
  games: readonly PlayedGame[];
  history: MoveHistory;
  refused: readonly Refusal[];
  endings: EndingsReport;
  broken: ReadonlySet<RuleId>;
}

/** A case that no game reached, or false. It reads on from "No game got as far as". */
type Gap = string | false;

/** Enough for an AI's habits to show. */
const fewestAiMoves = 20;

export function coverageOfStarts(
  runs: readonly GameStart[],
): Pick<Observed["coverage"], "board" | "start" | "random-start"> {
  const starts = runs.flatMap(({ start }) => start ?? []);
  const different = new Set(starts.map(({ player, ai }) => `${player} ${ai}`)).size;
  const tooFew: Coverage<RuleId> = {
    message: "Too few games could be started.",
    cause: "program",
    waitsFor: ["finishes"],
  };
  const given = (proof: string, fewest = fewestStarts): Coverage<RuleId> =>
    starts.length >= fewest ? { proof } : tooFew;
  return {
    board: given("The tiles had their values.", 1),
    start: given(`All ${starts.length} starts were on two different border tiles.`),
    "random-start": given(`${starts.length} clocks gave ${different} different starts.`),
  };
}

/** A rule passes only where the games reached the cases in which breaking it would have shown. */
export function coverageOfPlay(record: PlayRecord): Observed["coverage"] {
  const { dialect, games, refused, endings, broken } = record;
  const ended = games.filter(({ end, log }) => end === "over" && log.at(-1)?.line !== null);
  const isUnread = games.some(({ wasUnreadable }) => wasUnreadable);
  const isHindered =
    !isUnread && (broken.has("finishes") || broken.has("legal-moves") || ended.length < games.length / 2);
  const waitsFor: RuleId[] = ["finishes", "legal-moves", "trail", "turns"];
  const unless = (gap: Gap, proof: string): Coverage<RuleId> =>
    gap
      ? { message: `No game got as far as ${gap}.`, cause: isHindered ? "program" : "harness", waitsFor }
      : { proof };
  const unread = (what: string): Coverage<RuleId> => ({
    message: `The referee cannot tell ${what} from what your program prints, so a person must look.`,
    cause: "harness",
    evidence: ended.slice(0, 1).map(({ log, turns }) => transcriptOf(log, turns.at(-1)?.from ?? 0)),
  });

  const landed = games.flatMap(({ turns }) => turns).filter(({ after }) => after).length;
  const aiMoves = games.flatMap(({ referee }) => referee.taken.ai).length;
  const aiGap = aiMoves < fewestAiMoves && "enough moves by the AI";
  const { score, winner, finished } = endings;
  const isScored =
    score.isRead.player ||
    finished.some(({ game, isKnown }) => game.end === "over" && !game.askedStuckPlayer && isKnown.player);
  const isScoreRead = score.isRead.player && (score.isRead.ai || !finished.some(({ isKnown }) => isKnown.ai));
  const isWinnerRead = winner.isRead && (winner.reached.size > 0 || isHindered);
  const moveForm = dialect.form.template
    .toUpperCase()
    .replace(/\}\{/g, "+")
    .replace(/[{}]/g, "")
    .replaceAll("\n", ", then ");

  return {
    ...coverageOfStarts(record.starts),
    finishes: unless(ended.length === 0 && "its end", `${ended.length} games ran to their end.`),
    output: { proof: `Its boards were read, and its moves typed as ${moveForm}.` },
    "legal-moves": unless(legalMoveGap(record), `${landed} legal moves landed where they should.`),
    "illegal-moves": unless(illegalMoveGap(record), `${refused.length} illegal moves were refused.`),
    trail: unless(aiGap, "Each move removed the tile left behind, and no other."),
    "ai-legal": unless(aiGap, `All ${aiMoves} of the AI's moves were legal.`),
    "ai-greedy": unless(aiGap || choiceGap(record), "The AI never passed over a better tile."),
    turns: unless(stuckGap(record), "No side was skipped while it could move, or asked to move while stuck."),
    score:
      isScored && !isScoreRead
        ? unread("the scores")
        : unless(!isScored && "the final scores", `The scores were right in ${finished.length} games.`),
    winner:
      isScored && !isWinnerRead
        ? unread("who won")
        : unless(resultGap(record), "Each result agreed with the scores printed."),
  };
}

function legalMoveGap({ history }: PlayRecord): Gap {
  const untried = directions.find((direction) => !history.hasWorked(direction));
  return untried ? `a move ${untried}` : !history.hasWorked(2) && "a long move";
}

/** Faulty moves or trails can rule out the positions that some kinds need. */
function illegalMoveGap({ dialect, refused, broken }: PlayRecord): Gap {
  const others: Refusal[] = [
    "onto-gap",
    "across-gap",
    "onto-penguin",
    usesDirections(dialect.form) ? "negative-distance" : "not-straight",
  ];
  const due: Refusal[] =
    broken.has("legal-moves") || broken.has("trail") ? ["off-board"] : ["off-board", ...others];
  const untried = due.find((kind) => !refused.includes(kind));
  return untried !== undefined && `a chance to try an illegal move of the kind ${untried}`;
}

/** On a board whose tiles are all alike, there is no choice to get wrong. */
function choiceGap({ games }: PlayRecord): Gap {
  const hasValues = games.some(({ start }) => new Set(start.tiles).size > 2);
  const hasChoice = ({ before }: Turn): boolean =>
    new Set(legalMoves(before, "ai").map(({ to }) => fishAt(before, to))).size > 1;
  return hasValues && !games.some(({ turns }) => turns.some(hasChoice)) && "a choice of values for the AI";
}

/** A side that can jump, or whose tiles stay, may never be stuck. */
function stuckGap({ games, broken }: PlayRecord): Gap {
  if (!games.some(leavesAiAlone) && !broken.has("illegal-moves")) return "a stuck player, with the AI free";
  return (
    !games.some(outlastsAi) &&
    !broken.has("ai-legal") &&
    !broken.has("trail") &&
    "a stuck AI, with the player free"
  );
}

/** Faulty scores may never come to some result, nor a faulty AI to a win or a loss. It then cannot be announced wrongly. */
function resultGap({ endings: { winner }, broken }: PlayRecord): Gap {
  if (winner.reached.size === 0) return "a result";
  const isAiFaulty = broken.has("ai-greedy") || broken.has("ai-legal");
  const due: Result[] = broken.has("score") ? [] : isAiFaulty ? ["tie"] : ["tie", "player", "ai"];
  const unmet = due.find((result) => !winner.reached.has(result));
  return unmet !== undefined && resultNames[unmet];
}
