import type { Command } from "commander";
import type { Audit, AuditedFault, AuditFinding, AuditPlay } from "../games/game.js";
import { printable } from "../report/printable.js";
import { exitCodes } from "./exit-codes.js";
import { addFixtureOptions, type FixtureFlags, fixtureFolders, tellMade } from "./fixture-folders.js";

export function define(command: Command): void {
  addFixtureOptions(command)
    .addHelpText("after", "\nExamples:\n  bigfish audit\n  bigfish audit --game ocean --fixtures my-fixtures")
    .action(run);
}

async function run(flags: FixtureFlags): Promise<void> {
  const summaries: string[] = [];
  for (const found of await fixtureFolders(flags)) {
    const { game, folders, options } = found;
    const audit = await game.audit(folders, options);
    const missed = audit.faults.filter(slipsThrough);
    const harmless = audit.faults.filter((fault) => markOf(fault) === "=");
    const correct = audit.correct?.length
      ? ["no fault", ...playRows(audit.correct, "passes every rule")]
      : [];
    console.log([game.title, "", ...table(audit), ...correct, "", ...suggestions(missed)].join("\n"));

    const caught = audit.faults.length - missed.length - harmless.length;
    const isUnfair = hasError(audit.correct);
    summaries.push(
      ...tellMade(found),
      `${game.id}: of ${audit.faults.length} known faults, ${caught} are caught, ${harmless.length} cannot show, and ${missed.length} slip through.`,
      ...(isUnfair ? [`${game.id}: the referee does not pass a correct program.`] : []),
    );
    if (missed.length > 0 || isUnfair) process.exitCode = exitCodes.failed;
  }
  console.log(summaries.join("\n"));
}

/** A row per fault. Readings with the same finding share it. */
function table({ readings, faults }: Audit): string[] {
  return faults.flatMap((fault, index) => {
    const columns = new Map<string, string[]>();
    for (const [at, finding] of fault.findings.entries()) {
      columns.set(tell(finding), [...(columns.get(tell(finding)) ?? []), readings[at] ?? ""]);
    }
    const findings = [...columns].map(([told, names]) => {
      const under = columns.size === 1 && readings.length > 1 ? "every reading" : names.join(" | ");
      return `      ${under.padEnd(36)} ${told}`;
    });

    const heading = fault.rule === faults[index - 1]?.rule ? [] : [fault.rule];
    return [
      ...heading,
      `  ${markOf(fault)} ${fault.fault}`,
      ...findings,
      ...playRows(fault.plays, `fails only ${fault.rule}`),
    ];
  });
}

function playRows(plays: readonly AuditPlay[] = [], right: string): string[] {
  return plays.map(
    ({ dialect, error }) =>
      `      ${`played: ${dialect}`.padEnd(36)} ${error ? `MISJUDGED: ${error}` : right}`,
  );
}

function markOf(fault: AuditedFault): string {
  return slipsThrough(fault) ? "✗" : has(fault, "caught") || fault.plays?.length ? "✓" : "=";
}

function slipsThrough(fault: AuditedFault): boolean {
  return has(fault, "missed") || hasError(fault.plays);
}

function hasError(plays: readonly AuditPlay[] = []): boolean {
  return plays.some(({ error }) => error !== undefined);
}

function tell(finding: AuditFinding): string {
  if (finding.kind === "caught") return printable(finding.fixture);
  return finding.kind === "missed"
    ? "SLIPS THROUGH"
    : "no output tells it from a correct program; never charged";
}

function suggestions(missed: readonly AuditedFault[]): string[] {
  return missed.flatMap(({ rule, fault, findings }) => {
    const fixtures = new Set(
      findings.flatMap((finding) => (finding.kind === "missed" ? finding.suggestion : [])),
    );
    if (fixtures.size === 0) return [];
    return [
      `To catch "${fault}", add to ${rule}/:`,
      ...Array.from(fixtures, (text) => text.replace(/^(?=.)/gm, "    ")),
    ];
  });
}

function has({ findings }: AuditedFault, kind: AuditFinding["kind"]): boolean {
  return findings.some((finding) => finding.kind === kind);
}
