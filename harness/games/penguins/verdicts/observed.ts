import type { Breach, Coverage } from "../../breach.js";
import { exampleOf } from "../example.js";
import type { GameBreach } from "../referee/played-game.js";
import { type RuleId, ruleIds } from "../rules.js";
import { type Drawing, evidenceOf } from "./evidence.js";

/** All that the verdicts are made from. */
export interface Observed {
  breaches: GameBreach[];
  coverage: Record<RuleId, Coverage<RuleId>>;
  drawing?: Drawing;
}

/** The breach of a rule that the fewest moves bring about. One that a board showed comes before an inference. */
export function plainest(breaches: readonly GameBreach[], rule: RuleId): GameBreach | undefined {
  const rank = ({ inferred, typedMoves }: GameBreach): number => typedMoves.length + (inferred ? 1000 : 0);
  return breaches.filter((breach) => breach.rule === rule).sort((one, other) => rank(one) - rank(other))[0];
}

export function withEvidence(breach: GameBreach, drawing?: Drawing): Breach<RuleId> {
  const { rule, message, typedMoves, defect } = breach;
  const isMidGame = typedMoves.length > 1 && rule !== "score" && rule !== "winner";
  return {
    ...breach,
    message: isMidGame ? `${message} That was at move ${typedMoves.length} of a game.` : message,
    evidence: evidenceOf(breach, drawing),
    // A hang is caught at any line of its loop, or of a function that the loop calls.
    where: defect?.at && [{ ...defect.at, proved: defect.kind !== "hang" }],
    example: exampleOf(breach),
  };
}

export function everyRule(coverage: Coverage<RuleId>): Observed["coverage"] {
  return Object.fromEntries(ruleIds.map((id) => [id, coverage])) as Observed["coverage"];
}
