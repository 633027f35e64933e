import { type Side, sides } from "../../../../reference/penguins/board.js";
import type { Reading } from "../../../../reference/penguins/scoring.js";
import { type Figure, figuresIn } from "../output/figures.js";
import { type Names, plainSide } from "../output/words.js";
import { type FinishedGame, totalsOf } from "./true-scores.js";

export type Scores = Record<Side, number>;

/** What the endings and the running commentary of one program have in them. */
export interface Printouts {
  names: Names;
  figures: ReadonlyMap<FinishedGame, Figure[]>;
  /** Wordings that are also printed during play. */
  running: ReadonlySet<string>;
}

/** A slot must be seen this often before its hits and misses mean much. */
const enough = 5;

export function printoutsOf(
  finished: readonly FinishedGame[],
  asides: readonly string[][],
  names: Names,
): Printouts {
  const figures = new Map(finished.map((finish) => [finish, figuresIn(finish.game.ending, names)]));
  const wordings = new Map(asides.map((prose) => [prose.join("\n").replace(/\d+/g, "#"), prose]));
  const running = new Set(
    [...wordings.values()].flatMap((prose) => figuresIn(prose, names).map(({ template }) => template)),
  );
  return { names, figures, running };
}

/**
 * Knows which of a program's numbers are its final scores. A slot that holds a side's points in every game is that
 * side's score, whatever its words. Only where there is none do the words decide.
 */
export class Scoreboard {
  private readonly records = new Map<string, { seen: number; hits: number }>();
  private isSwapped = false;

  constructor(
    private readonly printouts: Printouts,
    readonly reading: Reading,
  ) {
    for (const [finish, figures] of printouts.figures) {
      for (const side of sides) {
        const totals = new Set(totalsOf(finish, side, reading).map(({ value }) => value));
        for (const { slot, value } of totals.size > 0 ? figures : []) {
          const { seen, hits } = this.recordOf(slot, side);
          this.records.set(side + slot, { seen: seen + 1, hits: hits + Number(totals.has(value)) });
        }
      }
    }
    const judged = sides.filter((side) => [...printouts.figures.keys()].some(({ isKnown }) => isKnown[side]));
    const isCrossed = (figures: Figure[]): boolean =>
      judged.length > 0 &&
      judged.every((side) => {
        const figure = this.pick(figures, side);
        return figure?.isPlain && figure.side !== side;
      });
    this.isSwapped = [...printouts.figures.values()].filter(isCrossed).length > printouts.figures.size / 2;
  }

  pick(figures: readonly Figure[], side: Side): Figure | undefined {
    let best: { figure: Figure; trust: number } | undefined;
    for (const figure of figures) {
      const trust = this.trustIn(figure, side);
      if (trust > 0 && trust >= (best?.trust ?? 0)) best = { figure, trust };
    }
    return best?.figure;
  }

  scoresIn(ending: readonly string[]): Scores | undefined {
    const figures = figuresIn(ending, this.printouts.names);
    const [player, ai] = sides.map((side) => this.pick(figures, side)?.value);
    return player === undefined || ai === undefined ? undefined : { player, ai };
  }

  /** The words that label one side's score and never the other's, such as "Pingu" or "Player A". */
  learnNames(): Names {
    const [player = [], ai = []] = sides.map((side) =>
      [...this.printouts.figures.values()].flatMap((figures) => this.pick(figures, side)?.label ?? []),
    );
    const own = (labels: string[], others: string[], side: Side): [string, Side][] => {
      const distinct = [...new Set(labels)].filter((word) => !others.includes(word) && !filler.test(word));
      const usual = distinct.filter(
        (word) => labels.filter((other) => other === word).length > this.printouts.figures.size / 2,
      );
      return usual.some(plainSide) ? [] : usual.map((word) => [word, side]);
    };
    return new Map([...own(player, ai, "player"), ...own(ai, player, "ai"), ...this.printouts.names]);
  }

  private trustIn(figure: Figure, side: Side): number {
    const { seen, hits } = this.recordOf(figure.slot, side);
    const isFinal = !this.printouts.running.has(figure.template);
    const isWorded = figure.isTotal && figure.side === side;
    if (this.isSwapped) return isWorded ? (isFinal ? 2 : 1) : 0;

    const isExact = seen > 0 && hits === seen;
    const isUsual =
      seen >= enough && hits >= seen / 2 && figure.isTotal && !(figure.isPlain && figure.side !== side);
    if (isFinal && isExact && (seen >= enough || figure.isTotal)) return seen >= enough ? 9 : 7;
    if (isFinal && isUsual) return 8;
    // A wrong final score must not hide behind a right running one, nor a right one lose to some other count.
    if (
      isFinal &&
      isWorded &&
      figure.label.every((word) => filler.test(word) || plainSide(word) || word.length === 1)
    )
      return 6;
    if (isExact && seen >= enough) return 5;
    if (isUsual) return 4;
    return isWorded ? (isFinal ? 3 : 2) : Number(isExact);
  }

  private recordOf(slot: string, side: Side): { seen: number; hits: number } {
    return this.records.get(side + slot) ?? { seen: 0, hits: 0 };
  }
}

const filler =
  /^(final|total|scores?|scored|points?|pts|fish|sum|the|and|vs|to|has|have|got|is|of|for|with|game|over|results?|collected|caught|penguin)$/;
