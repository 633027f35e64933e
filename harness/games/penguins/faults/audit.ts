import seedrandom from "seedrandom";
import { moveText } from "../../../../reference/penguins/typed-move.js";
import { randomStart } from "../../../../reference/penguins/board.js";
import { Match, transcript } from "../../../../reference/penguins/match.js";
import { legalMoves } from "../../../../reference/penguins/moves.js";
import { handoutRules, type Rules } from "../../../../reference/penguins/rules.js";
import { readings } from "../../../../reference/penguins/scoring.js";
import type { Audit, AuditFinding } from "../../game.js";
import { handoutVocabulary } from "../drive/dialect/spellings.js";
import { illegalMoves } from "../drive/illegal-moves.js";
import { readFixtures, type Script, scriptText } from "../fixtures.js";
import { knownFaults } from "./known-faults.js";

const mostGames = 3000;

/** A fixture catches a fault if its transcript changes under it. */
export async function audit(folders: readonly string[]): Promise<Audit> {
  const fixtures = await readFixtures(folders);
  const faults = knownFaults.map(({ rule, fault, apply }) => {
    const own = fixtures.toSorted(
      (one, other) => Number(other.name.startsWith(`${rule}/`)) - Number(one.name.startsWith(`${rule}/`)),
    );
    const findings = readings.map((reading): AuditFinding => {
      const correct = handoutRules(reading);
      const catches = catcher(correct, { ...correct, ...apply(correct) });
      const fixture = own.find(catches);
      if (fixture) return { kind: "caught", fixture: fixture.name };
      const script = findScript(catches);
      return script ? { kind: "missed", suggestion: scriptText(script) } : { kind: "harmless" };
    });
    return { rule, fault, findings };
  });
  return { readings: readings.map(({ start, scoring }) => `${start}/${scoring}`), faults };
}

function catcher(correct: Rules, faulty: Rules): (script: Script) => boolean {
  return ({ start, lines }) => transcript(start, lines, correct) !== transcript(start, lines, faulty);
}

/** The first of many random games that `catches`, cut down to the lines that it needs. */
function findScript(catches: (script: Script) => boolean): Script | undefined {
  for (let game = 0; game < mostGames; game++) {
    let script = randomScript(String(game));
    if (!catches(script)) continue;
    for (let at = script.lines.length - 1; at >= 0; at--) {
      const shorter = { ...script, lines: script.lines.toSpliced(at, 1) };
      if (catches(shorter)) script = shorter;
    }
    return script;
  }
  return undefined;
}

function randomScript(seed: string): Script {
  const random = seedrandom(seed);
  const pick = <Item>(items: readonly Item[]): Item[] =>
    items.slice(Math.floor(random() * items.length)).slice(0, 1);
  const form = {
    template: "{direction} {distance}",
    vocabulary: handoutVocabulary,
    countFrom: 1,
    rowsFromBottom: false,
  } as const;
  const start = randomStart(seed);
  const match = new Match(start);
  const lines: string[] = [];
  while (!match.isOver) {
    const illegal = illegalMoves(match.position, form).map(({ typed }) => typed);
    for (const line of [...pick(illegal), ...pick(legalMoves(match.position, "player"))].map(moveText)) {
      lines.push(line);
      match.type(line);
    }
  }
  return { start, lines };
}
