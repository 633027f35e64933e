import type { Layout } from "../../../../reference/ocean/layout.js";
import { printLayout } from "../../../../reference/ocean/print.js";
import { type Reading, readings, turnReadings } from "../../../../reference/ocean/reading.js";
import { packagePath } from "../../../files/package-paths.js";
import type { Audit, AuditFinding } from "../../game.js";
import { Chance } from "../drive/chance.js";
import { tellsApart } from "./explanation.js";
import { sizeOf } from "../drive/smaller.js";
import { livelyLayout, smallestWitness } from "../drive/lively-oceans.js";
import { catalogue } from "./catalogue/catalogue.js";
import type { Fault } from "./catalogue/fault.js";
import { type Fixture, readFixtures } from "../fixtures.js";

/** A fault that none of this many oceans shows, nor any built-in fixture, is listed as harmless. */
const searched = 5000;

export function audit(folders: readonly string[]): Audit {
  const drawn = (folder: string): Fixture[] => readFixtures(folder).filter(({ seeded }) => !seeded);
  const fixtures = folders.flatMap(drawn).sort((a, b) => sizeOf(a.layout) - sizeOf(b.layout));
  const chance = new Chance("audit", "witnesses");
  const candidates = [
    ...drawn(packagePath("fixtures", "ocean")).map(({ layout }) => layout),
    ...Array.from({ length: searched }, () => livelyLayout(chance)),
  ];

  return {
    readings: readings.map(({ turn, stop }) => `${turn}, ${stop}`),
    faults: catalogue.map((fault) => {
      const ownFirst = fixtures.toSorted((a, b) => Number(isFor(b, fault)) - Number(isFor(a, fault)));
      return {
        rule: fault.rule,
        fault: fault.text,
        findings: readings.map((reading) => find(fault, reading, ownFirst, candidates)),
      };
    }),
  };
}

/** Whether an ocean shows that a program with `fault`, written in `reading`, is not a correct one with `turn`. */
function exposes(layout: Layout, fault: Fault, reading: Reading, turn: Reading["turn"]): boolean {
  return tellsApart(layout, { turn: reading.turn, faults: [fault] }, { turn, faults: [] }, reading.stop);
}

/** A fault is caught only if the fixtures rule out every correct reading, not just the program's own. */
function find(
  fault: Fault,
  reading: Reading,
  fixtures: readonly Fixture[],
  candidates: readonly Layout[],
): AuditFinding {
  const turns = turnReadings.toSorted((a, b) => Number(b === reading.turn) - Number(a === reading.turn));
  const catchers = turns.map((turn) => fixtures.find(({ layout }) => exposes(layout, fault, reading, turn)));
  if (catchers[0] !== undefined && catchers[1] !== undefined)
    return { kind: "caught", fixture: catchers[0].name };

  const witnesses = turns
    .filter((_, index) => catchers[index] === undefined)
    .map((turn) => smallestWitness(candidates, (layout) => exposes(layout, fault, reading, turn)));
  if (witnesses[0] === undefined || witnesses.includes(undefined)) return { kind: "harmless" };
  return { kind: "missed", suggestion: `# Catches: ${fault.text}.\n${printLayout(witnesses[0])}` };
}

function isFor({ name }: Fixture, { rule }: Fault): boolean {
  return name.startsWith(`${rule}/`);
}
