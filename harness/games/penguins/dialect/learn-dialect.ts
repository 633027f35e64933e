import { Umpire } from "../judge/umpire.js";
import type { StatedDialect } from "../options.js";
import { deal } from "../play/deal.js";
import type { Table } from "../play/table.js";
import { BoardReader } from "../reading/read-boards.js";
import { promptOf } from "../reading/screen.js";
import { type Candidate, candidatesFor } from "./candidates.js";
import type { Dialect, Opening } from "./dialect.js";
import { examine, type Examined, movesAtAll, respell } from "./examine.js";
import { learnKeys } from "./learn-keys.js";
import { OpeningSearch } from "./learn-opening.js";
import { linesFor, type MoveForm } from "./move-form.js";
import { Prober, type Station } from "./prober.js";
import { handoutVocabulary, spellsOut } from "./spellings.js";

/** Each is missing if it could not be learned. */
export interface Learned {
  opening?: Opening;
  dialect?: Dialect;
}

/** A mark that only the right form gets, though with a fault or two in the program. The search stops there. */
const convincing = 0.69;
/** A mark above what chance gives. The best such form is taken if none convinces. */
const plausible = 0.24;

/** Learns a program's way of taking moves from what its boards do. Each guess is tried in a fresh game. */
export async function learnDialect(
  table: Table,
  clocks: readonly number[],
  stated: StatedDialect,
): Promise<Learned> {
  let first: Opening | undefined;
  let best: (Examined & { opening: Opening }) | undefined;
  for await (const found of new OpeningSearch(table, clocks, stated).openings()) {
    first ??= found;
    if (found.reader.marks.player === found.reader.marks.ai) break;
    for (const opening of stated.marks ? [found] : [found, withMarksSwapped(found)]) {
      const examined = await learnForm(table, opening, await startsOf(table, opening, clocks), stated);
      const bar = best?.mark ?? (examined && spellsOut(examined.form) ? plausible / 2 : plausible);
      if (examined && examined.mark > bar) best = { ...examined, opening };
      if (best && best.mark > convincing) break;
    }
    if (best) return { opening: best.opening, dialect: { ...best.opening, form: best.form } };
  }
  return { opening: first };
}

/** The first position of a few games that differ. */
export async function startsOf(
  table: Table,
  opening: Opening,
  clocks: readonly number[],
): Promise<Station[]> {
  const stations = new Map<number, Station>();
  for (const clock of clocks.slice(0, 8)) {
    const { start, later, reply } = await deal(table, opening, clock);
    if (start === undefined || reply.kind !== "waiting") continue;
    const umpire = new Umpire(start, opening.reader.marks);
    for (const symbols of later) umpire.see(symbols);
    stations.set(start.player, { play: table.play, position: umpire.position });
  }
  return [...stations.values()];
}

async function learnForm(
  table: Table,
  opening: Opening,
  starts: Station[],
  stated: StatedDialect,
): Promise<Examined | undefined> {
  if (starts.length === 0) return undefined;
  const text = opening.prose.join("\n");
  let best: Examined | undefined;
  for (const candidate of stated.move === undefined
    ? candidatesFor(text, opening.prompt)
    : [statedForm(stated.move, stated)]) {
    const prober = new Prober(table, opening, starts);
    const vocabulary = candidate.learnsKeys
      ? await learnKeys(prober, candidate.form, text)
      : candidate.form.vocabulary;
    if (vocabulary === undefined || !(await movesAtAll(prober, { ...candidate.form, vocabulary }))) continue;

    let examined = await examine(prober, { ...candidate.form, vocabulary });
    if (examined.mark >= plausible && examined.mark < 1 && !stated.directions) {
      examined = await examine(prober, await respell(prober, examined.form));
    }
    if (examined.mark > (best?.mark ?? 0)) best = examined;
    if (examined.mark > convincing) break;
  }
  return best && stated.move === undefined ? promptByPrompt(table, opening, starts, best) : best;
}

function statedForm(template: string, stated: StatedDialect): Candidate {
  const { directions, countFrom = 0, rowsFromBottom = false } = stated;
  return {
    form: { template, vocabulary: { ...handoutVocabulary, ...directions }, countFrom, rowsFromBottom },
  };
}

/**
 * scanf takes a whole move on one line even where each part has its own prompt. Typed so, the rest of a refused
 * move would be read as the start of the next.
 */
async function promptByPrompt(
  table: Table,
  opening: Opening,
  starts: Station[],
  whole: Examined,
): Promise<Examined> {
  const prober = new Prober(table, opening, starts);
  const [trial] = prober
    .trials("DOWN")
    .concat(prober.trials("UP"), prober.trials("LEFT"), prober.trials("RIGHT"));
  const parts = whole.form.template.split(" ");
  if (trial === undefined || parts.length === 1) return whole;

  let template = parts[0] ?? "";
  for (const part of parts.slice(1)) {
    const typed = linesFor({ ...whole.form, template }, trial.move.from, trial.move) ?? [];
    const { clock, lines } = trial.station.play;
    const reply = await table.start(clock, [...lines, ...typed]);
    template += (reply.kind === "waiting" && promptOf(reply.stdout) !== "" ? "\n" : " ") + part;
  }
  const form: MoveForm = { ...whole.form, template };
  if (template === whole.form.template || !(await movesAtAll(prober, form))) return whole;
  const split = await examine(prober, form);
  return split.mark > whole.mark - 0.1 ? { form, mark: whole.mark } : whole;
}

function withMarksSwapped(opening: Opening): Opening {
  const { format, marks } = opening.reader;
  return { ...opening, reader: new BoardReader(format, { player: marks.ai, ai: marks.player }) };
}
