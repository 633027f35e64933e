import type { Command } from "commander";
import type { Audit, AuditedFault, AuditFinding } from "../games/game.js";
import { printable } from "../report/printable.js";
import { exitCodes } from "./exit-codes.js";
import { addFixtureOptions, type FixtureFlags, fixtureFolders } from "./fixture-folders.js";

export function define(command: Command): void {
  addFixtureOptions(command)
    .addHelpText("after", "\nExamples:\n  bigfish audit\n  bigfish audit --game ocean --fixtures my-fixtures")
    .action(run);
}

async function run(flags: FixtureFlags): Promise<void> {
  const summaries: string[] = [];
  for (const [game, folders] of await fixtureFolders(flags)) {
    const audit = await game.audit(folders);
    const missed = audit.faults.filter((fault) => has(fault, "missed"));
    const harmless = audit.faults.filter((fault) => !has(fault, "missed") && !has(fault, "caught"));
    console.log([game.title, "", ...table(audit), "", ...suggestions(missed)].join("\n"));

    const caught = audit.faults.length - missed.length - harmless.length;
    summaries.push(
      `${game.id}: of ${audit.faults.length} known faults, ${caught} are caught, ${harmless.length} cannot show, and ${missed.length} slip through.`,
    );
    if (missed.length > 0) process.exitCode = exitCodes.failed;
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
    const mark = has(fault, "missed") ? "✗" : has(fault, "caught") ? "✓" : "=";
    const heading = fault.rule === faults[index - 1]?.rule ? [] : [fault.rule];
    return [...heading, `  ${mark} ${fault.fault}`, ...findings];
  });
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
    return [
      `To catch "${fault}", add to ${rule}/:`,
      ...Array.from(fixtures, (text) => text.replace(/^(?=.)/gm, "    ")),
    ];
  });
}

function has({ findings }: AuditedFault, kind: AuditFinding["kind"]): boolean {
  return findings.some((finding) => finding.kind === kind);
}
