import type { Evidence, RuleVerdict } from "../../judgement.js";
import { exampleOf } from "../example.js";
import type { Marks } from "../output/marks.js";
import { type RuleId, rules } from "../rules.js";
import { evidenceOf } from "./evidence.js";
import type { GameBreach } from "../referee/board-breach.js";

/** For a rule with no breach: why it passes, or what is in the way of judging it. */
export type Standing =
  { proof: string } | { obstacle: string; cause: "program" | "harness"; evidence?: Evidence[] };

export interface Hearing {
  breaches: GameBreach[];
  standings: Record<RuleId, Standing>;
  marks?: Marks;
}

export const ruleIds = rules.flatMap(({ id }) => (id === "builds" ? [] : id));

export function verdictsOf({ breaches, standings, marks }: Hearing): RuleVerdict[] {
  return ruleIds.map((id) => {
    const breach = shortest(breaches, id);
    if (breach) return failure(breach, marks);
    const standing = standings[id];
    if ("proof" in standing) return { id, status: "pass", message: standing.proof, evidence: [] };
    return {
      id,
      status: "unknown",
      cause: standing.cause,
      message: standing.obstacle,
      evidence: standing.evidence ?? [],
    };
  });
}

export function failure(breach: GameBreach, marks?: Marks): RuleVerdict {
  const { rule: id, message, fault, inferred, typedMoves } = breach;
  const when = typedMoves.length > 1 ? ` It shows at move ${typedMoves.length} of this game.` : "";
  const evidence = evidenceOf(breach, marks);
  return {
    id,
    status: "fail",
    message: /^(score|winner)$/.test(id) ? message : message + when,
    fault,
    evidence,
    example: exampleOf(breach),
    ...(inferred && { inferred: true }),
  };
}

export function shortest(breaches: readonly GameBreach[], rule: RuleId): GameBreach | undefined {
  return breaches
    .filter((breach) => breach.rule === rule)
    .sort((one, other) => one.typedMoves.length - other.typedMoves.length)[0];
}

export function everyRule(standing: Standing): Record<RuleId, Standing> {
  return Object.fromEntries(ruleIds.map((id) => [id, standing])) as Record<RuleId, Standing>;
}
