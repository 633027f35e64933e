import type { RuleVerdict } from "../../judgement.js";
import type { RuleId } from "../rules.js";

export type Failure = Omit<RuleVerdict, "id" | "status">;

export function passes(id: RuleId): RuleVerdict {
  return { id, status: "pass", message: "", evidence: [] };
}

export function fails(id: RuleId, failure: Failure): RuleVerdict {
  return { id, status: "fail", ...failure };
}

export function unknown(id: RuleId, cause: "program" | "harness", message: string): RuleVerdict {
  return { id, status: "unknown", cause, message, evidence: [] };
}
