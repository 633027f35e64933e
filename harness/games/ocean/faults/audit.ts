import { printLayout } from "../../../../reference/ocean/print.js";
import { type Reading, readings, turnReadings } from "../../../../reference/ocean/reading.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import type { Audit, AuditFinding } from "../../game.js";
import { sizeOf } from "../drive/smaller.js";
import { drawnFixtures, type Fixture } from "../fixtures/fixture.js";
import { catalogueFor } from "./catalogue/catalogue.js";
import type { Fault } from "./catalogue/fault.js";
import { Witnesses } from "./witnesses.js";

export function audit(folders: readonly string[], term: TermRules): Audit {
  const fixtures = folders.flatMap(drawnFixtures).sort((a, b) => sizeOf(a.layout) - sizeOf(b.layout));
  const witnesses = new Witnesses(term);

  return {
    readings: readings.map(({ turn, stop }) => `${turn}, ${stop}`),
    faults: catalogueFor(term).map((fault) => {
      const ownFirst = fixtures.toSorted((a, b) => Number(isFor(b, fault)) - Number(isFor(a, fault)));
      return {
        rule: fault.rule,
        fault: fault.text,
        findings: readings.map((reading) => find(fault, reading, ownFirst, witnesses)),
      };
    }),
  };
}

/** A fault is caught only if the fixtures rule out every correct reading, not just the program's own. */
function find(
  fault: Fault,
  reading: Reading,
  fixtures: readonly Fixture[],
  witnesses: Witnesses,
): AuditFinding {
  const suspects = turnReadings
    .toSorted((a, b) => Number(b === reading.turn) - Number(a === reading.turn))
    .map((turn) => ({ fault, reading, turn }));
  const catchers = suspects.map((suspect) =>
    fixtures.find(({ layout }) => witnesses.exposes(layout, suspect)),
  );
  if (catchers[0] !== undefined && catchers[1] !== undefined)
    return { kind: "caught", fixture: catchers[0].name };

  const found = suspects
    .filter((_, index) => catchers[index] === undefined)
    .map((suspect) => witnesses.smallest(suspect));
  if (found[0] === undefined || found.includes(undefined)) return { kind: "harmless" };
  return { kind: "missed", suggestion: `# Catches: ${fault.text}.\n${printLayout(found[0])}` };
}

function isFor({ name }: Fixture, { rule }: Fault): boolean {
  return name.startsWith(`${rule}/`);
}
