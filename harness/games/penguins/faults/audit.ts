import { resolve } from "node:path";
import seedrandom from "seedrandom";
import { moveText } from "../../../../reference/penguins/typed-move.js";
import { randomStart } from "../../../../reference/penguins/board.js";
import { Match, transcript } from "../../../../reference/penguins/match.js";
import { legalMoves } from "../../../../reference/penguins/moves.js";
import type { Rules } from "../../../../reference/penguins/rules.js";
import { type Reading, readings, scoresEachMove } from "../../../../reference/penguins/scoring.js";
import { packagePath } from "../../../files/package-paths.js";
import type { Audit, AuditedFault, AuditFinding, AuditPlay } from "../../game.js";
import { handoutForm } from "../drive/dialect/candidates.js";
import { illegalMoves } from "../drive/illegal-moves.js";
import { type Fixture, readFixtures, type Script, scriptText } from "../fixtures.js";
import { judge } from "../judge.js";
import { optionsSchema } from "../options.js";
import { ruleIds } from "../rules.js";
import { fixtureFaults, type KnownFault, programFaults } from "./known-faults.js";
import { type ModelDialect, modelDialects } from "./model-dialects.js";
import { correctDecisions, modelProgram } from "./model-program.js";

const mostGames = 3000;

/** Every fault is tried on the same games, so they are kept. */
const randomScripts: Script[] = [];

const audited = readings.filter(scoresEachMove);

/** Fewer than a submission gets, so that the audit is quick. A fault must show all the same. */
const fewestGames = 40;

/** Looks for a fixture that shows each known fault. With the built-in ones, the referee also plays each fault. */
export async function audit(folders: readonly string[]): Promise<Audit> {
  const fixtures = await readFixtures(folders);
  const builtIn = packagePath("fixtures", "penguins");
  const steered = folders.some((folder) => resolve(folder) === builtIn) && (await readFixtures([builtIn]));
  const playAll = async (dialects: readonly ModelDialect[], known?: KnownFault): Promise<AuditPlay[]> =>
    steered ? Promise.all(dialects.map((dialect) => play(dialect, steered, known))) : [];

  const faults: AuditedFault[] = [];
  for (const [at, known] of [...fixtureFaults, ...(steered ? programFaults : [])].entries()) {
    const findings = fixtureFaults.includes(known)
      ? audited.map((reading) => find(known, reading, fixtures))
      : [];
    const plays = await playAll(dialectsFor(known, at), known);
    faults.push({ rule: known.rule, fault: known.fault, findings, plays });
  }
  return {
    readings: audited.map(({ start, scoring }) => `${start}/${scoring}`),
    faults: ruleIds.flatMap((id) => faults.filter(({ rule }) => rule === id)),
    correct: await playAll(modelDialects),
  };
}

/** The first dialect that can show the fault number `at`, which hides the most, and one of the others in turn. */
export function dialectsFor(known: KnownFault, at: number): ModelDialect[] {
  const usable = modelDialects.filter(({ takes }) => takes === (known.needs ?? takes));
  return usable.filter((_, place) => place === 0 || place === 1 + (at % (usable.length - 1)));
}

/** A fault must fail its own rule and no other, and leave no rule in doubt that it does not stand in the way of. */
export async function play(
  dialect: ModelDialect,
  fixtures: readonly Script[],
  known?: KnownFault,
): Promise<AuditPlay> {
  const correct = correctDecisions(dialect.reading);
  const program = modelProgram({ ...correct, ...known?.apply(correct) }, dialect);
  const context = { seed: "audit", options: optionsSchema.parse({}), fixtures };
  const quick = await judge(program, { ...context, fewestGames });
  // A few games may leave a rule unseen by chance, and any new fixture changes which games they are.
  const { rules } = quick.rules.some(({ cause }) => cause === "harness")
    ? await judge(program, context)
    : quick;
  const errors = rules.flatMap(({ id, status, cause }) => {
    if (id === known?.rule) return status === "fail" ? [] : `does not fail ${id}`;
    if (status === "pass" || (known && cause === "program")) return [];
    return status === "fail" ? `wrongly fails ${id}` : `cannot tell ${id}`;
  });
  return { dialect: dialect.name, ...(errors.length > 0 && { error: errors.join(", ") }) };
}

/** A fixture catches a fault if its transcript changes under it. */
function find({ rule, apply }: KnownFault, reading: Reading, fixtures: readonly Fixture[]): AuditFinding {
  const correct = correctDecisions(reading);
  const faulty: Rules = { ...correct, ...apply(correct) };
  const catches = ({ start, lines }: Script): boolean =>
    transcript(start, lines, correct) !== transcript(start, lines, faulty);
  const fixture = [...fixtures.filter(({ name }) => name.startsWith(`${rule}/`)), ...fixtures].find(catches);
  if (fixture) return { kind: "caught", fixture: fixture.name };
  const script = findScript(catches);
  return script ? { kind: "missed", suggestion: scriptText(script) } : { kind: "harmless" };
}

/** The first of many random games that `catches`, cut down to the lines that it needs. */
function findScript(catches: (script: Script) => boolean): Script | undefined {
  for (let game = 0; game < mostGames; game++) {
    let script = (randomScripts[game] ??= randomScript(String(game)));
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
  const forms = ["{direction} {distance}", "{row} {column}"].map((template) => ({
    ...handoutForm,
    template,
  }));
  const start = randomStart(seed);
  const match = new Match(start);
  const lines: string[] = [];
  while (!match.isOver) {
    const illegal = forms.flatMap((form) => illegalMoves(match.position, form).map(({ typed }) => typed));
    for (const line of [...pick(illegal), ...pick(legalMoves(match.position, "player"))].map(moveText)) {
      lines.push(line);
      match.type(line);
    }
  }
  return { start, lines };
}
