import type { Game } from "../../games/game.js";
import type { Evidence, Judgement, RuleVerdict } from "../../games/judgement.js";
import type { Diagnostic } from "../../run/language.js";
import { buildsRule, type Findings, type Verdict } from "../store/verdict.js";
import type { Built } from "./builder.js";
import type { Task } from "./judge-task.js";

/** `reaches` is what the program refers to that only a sandbox makes safe. */
export type Judge = (task: Task, reaches: readonly string[]) => Promise<Judgement>;

/** Adds the `builds` rule to what `judge` finds. Of a program that did not build, only a mended copy is judged. */
export async function reachVerdict(built: Built, game: Game, judge: Judge): Promise<Verdict> {
  if (built.kind === "built") {
    const { repair, ...judgement } = await judge(built.task, built.reaches);
    const verdict: Verdict = { version: 1, ...findingsOf(built, judgement) };
    return repair ? { ...verdict, repair: { ...findingsOf(built, repair), slips: repair.slips } } : verdict;
  }

  const judgement = built.isInDoubt
    ? unjudged(game, "harness", "Not checked, because the program could not be built here.")
    : unjudged(game, "program", "Not checked, because the program does not build.");
  const verdict: Verdict = { version: 1, ...findingsOf(built, judgement) };
  const { mended } = built;
  if (mended?.kind !== "built") return verdict;
  // A copy that builds may have an accident of another kind too.
  const { repair, ...ofCopy } = await judge(mended.task, mended.reaches);
  const slips = mended.slips.map(({ problem, remedy, file, line }) => ({
    message: `${problem} In a copy, ${remedy}.`,
    file,
    line,
  }));
  return {
    ...verdict,
    repair: { ...findingsOf(mended, repair ?? ofCopy), slips: [...slips, ...(repair?.slips ?? [])] },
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

function findingsOf(built: Built, judgement: Omit<Judgement, "repair">): Findings {
  return {
    language: built.language,
    ...judgement,
    rules: [buildsVerdict(built), ...judgement.rules],
    notes: [...built.notes, ...judgement.notes],
    sources: built.sources,
  };
}

function buildsVerdict(built: Built): RuleVerdict {
  if (built.kind === "built") return { id: buildsRule, status: "pass", message: "", evidence: [] };
  const { reason: message } = built;
  const evidence = built.diagnostics.map(diagnosticEvidence);
  if (built.isInDoubt) return { id: buildsRule, status: "unknown", cause: "harness", message, evidence };
  const fault = built.language === null ? "has no program in an accepted language" : "does not build";
  return { id: buildsRule, status: "fail", message, fault, evidence };
}
