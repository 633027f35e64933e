import type { Evidence, RuleVerdict } from "./judgement.js";

/** One rule, seen broken. The fields are those of a failed verdict. */
export interface Breach<Id extends string = string> extends Pick<
  RuleVerdict,
  "message" | "inferred" | "where" | "evidence" | "example"
> {
  rule: Id;
  fault: string;
}

/** A breach, before it is put down to a rule. */
export type Failure = Omit<Breach, "rule">;

/** What keeps a rule from being judged. */
export interface Obstacle<Id extends string = string> {
  /** Whether the program is in the way, or we could not tell. */
  cause: "program" | "harness";
  message: string;
  /** The rules whose faults may be in the way. A verdict names only those that fail. */
  waitsFor?: readonly Id[];
  evidence?: Evidence[];
}

/** For a rule with no breach: what showed it carried out, in a sentence that may be empty, or why nothing did. */
export type Coverage<Id extends string = string> = { proof: string } | Obstacle<Id>;

/** A rule fails on its first breach. With none, it passes only if it was seen carried out. */
export function verdictsOf<Id extends string>(
  rules: readonly Id[],
  breaches: readonly Breach<Id>[],
  coverageOf: (rule: Id) => Coverage<Id>,
): RuleVerdict[] {
  const breachOf = (id: Id): Breach<Id> | undefined => breaches.find(({ rule }) => rule === id);
  return rules.map((id) => {
    const breach = breachOf(id);
    if (breach) return fails(breach);
    const coverage = coverageOf(id);
    if ("proof" in coverage) return passes(id, coverage.proof);
    return unknown(id, { ...coverage, waitsFor: coverage.waitsFor?.filter(breachOf) });
  });
}

export function passes(id: string, message = ""): RuleVerdict {
  return { id, status: "pass", message, evidence: [] };
}

export function fails({ rule, message, fault, inferred, where, evidence, example }: Breach): RuleVerdict {
  return {
    id: rule,
    status: "fail",
    message,
    fault,
    evidence,
    ...(inferred && { inferred }),
    ...(where?.length && { where: where.slice(0, 3) }),
    ...(example !== undefined && { example }),
  };
}

export function unknown(id: string, { cause, message, waitsFor, evidence = [] }: Obstacle): RuleVerdict {
  const isWaiting = cause === "program" && waitsFor !== undefined && waitsFor.length > 0;
  return { id, status: "unknown", cause, message, evidence, ...(isWaiting && { waitsFor: [...waitsFor] }) };
}
