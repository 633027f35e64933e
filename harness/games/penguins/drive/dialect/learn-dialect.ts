import { Referee } from "../../referee/referee.js";
import type { StatedDialect } from "../../options.js";
import { repeatsItself, startGame } from "../start-game.js";
import { playOf } from "../../referee/played-game.js";
import type { Session } from "../session.js";
import { BoardReader } from "../../output/read-boards.js";
import { promptOf } from "../../output/screen.js";
import { type Candidate, candidatesFor } from "./candidates.js";
import type { Dialect, Opening } from "./dialect.js";
import { rateForm, type RatedForm, movesAtAll, respell } from "./rate-form.js";
import { learnKeys } from "./learn-keys.js";
import { OpeningSearch } from "./learn-opening.js";
import { linesFor, type MoveForm } from "./move-form.js";
import { FormTester, type Checkpoint } from "./form-tester.js";
import { handoutVocabulary, spellsOut } from "./spellings.js";

/** Each is missing if it could not be learned. */
export interface Learned {
  opening?: Opening;
  dialect?: Dialect;
  /** Whether the same clock gives different games, so that nothing can be learned by repeating one. */
  isErratic?: boolean;
}

/** A rating that only the right form gets, though with a fault or two in the program. The search stops there. */
const convincing = 0.69;
/** A rating above what chance gives. The best such form is taken if none convinces. */
const plausible = 0.24;

/** Learns a program's way of taking moves from what its boards do. Each guess is tried in a fresh game. */
export async function learnDialect(
  session: Session,
  clocks: readonly number[],
  stated: StatedDialect,
): Promise<Learned> {
  let first: Opening | undefined;
  let best: (RatedForm & { opening: Opening }) | undefined;
  for await (const found of new OpeningSearch(session, clocks, stated).openings()) {
    first ??= found;
    if (!(await repeatsItself(session, found, clocks))) return { opening: found, isErratic: true };
    if (found.reader.marks.player === found.reader.marks.ai) break;
    for (const opening of stated.marks ? [found] : [found, withMarksSwapped(found)]) {
      const rated = await learnForm(session, opening, await startsOf(session, opening, clocks), stated);
      const bar = best?.rating ?? (rated && spellsOut(rated.form) ? plausible / 2 : plausible);
      if (rated && rated.rating > bar) best = { ...rated, opening };
      if (best && best.rating > convincing) break;
    }
    // A form that was rated on too few games may be the wrong one.
    if (best && !session.budget.isBinding)
      return { opening: best.opening, dialect: { ...best.opening, form: best.form } };
  }
  return { opening: first };
}

/** The first position of a few games that differ. */
export async function startsOf(
  session: Session,
  opening: Opening,
  clocks: readonly number[],
): Promise<Checkpoint[]> {
  const checkpoints = new Map<number, Checkpoint>();
  for (const clock of clocks.slice(0, 8)) {
    if (!session.budget.allowsMore()) break;
    const { start, later, reply } = await startGame(session, opening, clock);
    if (start === undefined || reply.kind !== "waiting") continue;
    const position = new Referee(start, opening.reader.marks).see(later);
    checkpoints.set(start.player, { play: playOf(session), position });
  }
  return [...checkpoints.values()];
}

async function learnForm(
  session: Session,
  opening: Opening,
  starts: Checkpoint[],
  stated: StatedDialect,
): Promise<RatedForm | undefined> {
  if (starts.length === 0) return undefined;
  const text = opening.prose.join("\n");
  let best: RatedForm | undefined;
  for (const candidate of stated.move === undefined
    ? candidatesFor(text, opening.prompt)
    : [statedForm(stated.move, stated)]) {
    const tester = new FormTester(session, opening, starts);
    const vocabulary = candidate.learnsKeys
      ? await learnKeys(tester, candidate.form, text)
      : candidate.form.vocabulary;
    if (vocabulary === undefined || !(await movesAtAll(tester, { ...candidate.form, vocabulary }))) continue;

    let rated = await rateForm(tester, { ...candidate.form, vocabulary });
    if (rated.rating >= plausible && rated.rating < 1 && !stated.directions) {
      rated = await rateForm(tester, await respell(tester, rated.form));
    }
    if (rated.rating > (best?.rating ?? 0)) best = rated;
    if (rated.rating > convincing) break;
  }
  return best && stated.move === undefined ? promptByPrompt(session, opening, starts, best) : best;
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
  session: Session,
  opening: Opening,
  starts: Checkpoint[],
  whole: RatedForm,
): Promise<RatedForm> {
  const tester = new FormTester(session, opening, starts);
  const [test] = tester
    .testMoves("DOWN")
    .concat(tester.testMoves("UP"), tester.testMoves("LEFT"), tester.testMoves("RIGHT"));
  const parts = whole.form.template.split(" ");
  if (test === undefined || parts.length === 1) return whole;

  let template = parts[0] ?? "";
  for (const part of parts.slice(1)) {
    const typed = linesFor({ ...whole.form, template }, test.move.from, test.move) ?? [];
    const { clock, lines } = test.checkpoint.play;
    const reply = await session.start({ clock, lines: [...lines, ...typed] });
    template += (reply.kind === "waiting" && promptOf(reply.stdout) !== "" ? "\n" : " ") + part;
  }
  const form: MoveForm = { ...whole.form, template };
  if (template === whole.form.template || !(await movesAtAll(tester, form))) return whole;
  const split = await rateForm(tester, form);
  return split.rating > whole.rating - 0.1 ? { form, rating: whole.rating } : whole;
}

function withMarksSwapped(opening: Opening): Opening {
  const { format, marks } = opening.reader;
  return { ...opening, reader: new BoardReader(format, { player: marks.ai, ai: marks.player }) };
}
