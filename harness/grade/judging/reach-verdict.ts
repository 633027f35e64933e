import type { Game } from "../../games/game.js";
import type { Evidence, Judgement, RuleVerdict } from "../../games/judgement.js";
import type { Diagnostic } from "../../run/language.js";
import { buildsRule, type Verdict } from "../store/verdict.js";
import type { Built } from "./builder.js";
import type { Task } from "./judge-task.js";

export type Judge = (task: Task) => Promise<Judgement>;

/** Adds the `builds` rule to what `judge` finds. A program that did not build is not judged. */
export async function reachVerdict(built: Built, game: Game, judge: Judge): Promise<Verdict> {
  const judgement =
    built.kind === "built"
      ? await judge(built.task)
      : unjudged(game, "program", "Not checked, because the program does not build.");
  return {
    version: 1,
    language: built.language,
    ...judgement,
    rules: [buildsVerdict(built), ...judgement.rules],
    notes: [...built.notes, ...judgement.notes],
    sources: built.sources,
  };
}

/** The judgement of a program that was never run. */
export function unjudged(game: Game, cause: RuleVerdict["cause"], message: string): Judgement {
  return {
    rules: game.rules
      .filter(({ id }) => id !== buildsRule)
      .map(({ id }) => ({ id, status: "unknown", cause, message, evidence: [] })),
    reading: null,
    runs: 0,
    fixtures: { total: 0, reached: 0, matched: 0 },
    notes: [],
  };
}

export function diagnosticEvidence({ message, file, line, column }: Diagnostic): Evidence {
  if (file !== undefined && line !== undefined) return { kind: "source", message, file, line, column };
  return { kind: "excerpt", caption: file ?? "The build says", text: message };
}

function buildsVerdict(built: Built): RuleVerdict {
  if (built.kind === "built") return { id: buildsRule, status: "pass", message: "", evidence: [] };
  return {
    id: buildsRule,
    status: "fail",
    message: built.reason,
    fault: built.language === null ? "has no program in an accepted language" : "does not build",
    evidence: built.diagnostics.map(diagnosticEvidence),
  };
}
