import type { Refusal } from "../../../../reference/penguins/attempt.js";
import { directions, fishAt, legalMoves } from "../../../../reference/penguins/moves.js";
import type { Result } from "../../../../reference/penguins/scoring.js";
import type { Dialect } from "../dialect/dialect.js";
import { usesDirections } from "../dialect/move-form.js";
import { leavesAiAlone, outlastsAi } from "../play/campaign.js";
import type { Experience } from "../play/experience.js";
import type { Played } from "../play/played.js";
import type { RuleId } from "../rules.js";
import type { EndingsReport } from "./endings.js";
import { transcriptOf } from "./evidence.js";
import type { Standing } from "./verdicts.js";

export interface PlayRecord {
  dialect: Dialect;
  games: readonly Played[];
  experience: Experience;
  probed: readonly Refusal[];
  endings: EndingsReport;
  broken: ReadonlySet<RuleId>;
}

type PlayRule = Exclude<RuleId, "board" | "start" | "random-start">;

/** A rule passes only where the games reached the cases in which breaking it would have shown. */
export function standingsOfPlay({
  dialect,
  games,
  experience,
  probed,
  endings,
  broken,
}: PlayRecord): Record<PlayRule, Standing> {
  const finished = games.filter(({ end, log }) => end === "over" && log.at(-1)?.line !== null);
  const isHindered = broken.has("finishes") || finished.length < games.length / 2;
  const unless = (missing: string | false | undefined, proof: string): Standing =>
    missing
      ? { obstacle: `No game got as far as ${missing}.`, cause: isHindered ? "program" : "harness" }
      : { proof };
  const unread = (what: string): Standing => ({
    obstacle: `The referee cannot tell ${what} from what the program prints, so a person must look.`,
    cause: "harness",
    evidence: finished.slice(0, 1).map(({ log, turns }) => transcriptOf(log, turns.at(-1)?.from ?? 0)),
  });

  const turns = games.flatMap((game) => game.turns).filter(({ after }) => after);
  const aiMoves = games.flatMap(({ umpire }) => umpire.taken.ai).length;
  const hadChoice = turns.some(
    ({ before }) => new Set(legalMoves(before, "ai").map(({ to }) => fishAt(before, to))).size > 1,
  );
  const hasValues = games.some(({ start }) => new Set(start.tiles).size > 2);
  const untried = directions.find((direction) => !experience.hasWorked(direction));
  const kinds: Refusal[] = [
    "off-board",
    "onto-gap",
    "across-gap",
    "onto-penguin",
    usesDirections(dialect.form) ? "negative-distance" : "not-straight",
  ];
  const unprobed = kinds.find(
    (kind) =>
      !probed.includes(kind) &&
      (kind === "off-board" || (!broken.has("legal-moves") && !broken.has("trail"))),
  );
  const { score, winner, tallies } = endings;
  const isScored =
    tallies.some(({ game, isKnown }) => game.end === "over" && !game.wasCoaxed && isKnown.player) ||
    score.isRead.player;
  const isScoreRead = score.isRead.player && (score.isRead.ai || !tallies.some(({ isKnown }) => isKnown.ai));
  // Faulty scores may never come to some result, nor a faulty AI to a win or a loss. It then cannot be announced wrongly.
  const isAiFaulty = broken.has("ai-greedy") || broken.has("ai-legal");
  const due: Result[] = broken.has("score") ? [] : isAiFaulty ? ["tie"] : ["tie", "player", "ai"];
  const unmet = due.find((result) => !winner.reached.has(result));

  return {
    finishes: unless(finished.length === 0 && "its end", `${finished.length} games ran to their end.`),
    output: {
      proof: `Its boards were read, and its moves typed as ${JSON.stringify(dialect.form.template)}.`,
    },
    "legal-moves": unless(
      untried ? `a move ${untried}` : !experience.hasWorked(2) && "a long move",
      `${turns.length} legal moves landed where they should.`,
    ),
    "illegal-moves": unless(
      unprobed && `a chance to try an illegal move of the kind ${unprobed}`,
      `${probed.length} illegal moves were refused.`,
    ),
    trail: unless(
      aiMoves === 0 && "a move by each side",
      "Each move removed the tile left behind, and no other.",
    ),
    "ai-legal": unless(
      aiMoves < 20 && "enough moves by the AI",
      `All ${aiMoves} of the AI's moves were legal.`,
    ),
    "ai-greedy": unless(
      (aiMoves < 20 || (hasValues && !hadChoice)) && "enough choices for the AI",
      "The AI never passed over a better tile.",
    ),
    turns: unless(
      !games.some(leavesAiAlone) && !broken.has("illegal-moves")
        ? "a stuck player, with the AI free"
        : !games.some(outlastsAi) &&
            !broken.has("ai-legal") &&
            !broken.has("trail") &&
            "a stuck AI, with the player free",
      "No side was skipped while it could move, or asked to move while stuck.",
    ),
    score:
      isScored && !isScoreRead
        ? unread("the scores")
        : unless(!isScored && "the final scores", `The scores were right in ${tallies.length} games.`),
    winner:
      isScored && (!winner.isRead || (winner.reached.size === 0 && !isHindered))
        ? unread("who won")
        : unless(
            winner.reached.size === 0
              ? "a result"
              : unmet && { tie: "a tie", player: "a win for the player", ai: "a win for the AI" }[unmet],
            "Each result agreed with the scores printed.",
          ),
  };
}
