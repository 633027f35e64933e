import { countsOf, type Layout, sideOf, type Size, sizes } from "../../../../../reference/ocean/layout.js";
import type { Chance } from "../chance.js";
import type { Lab } from "../lab.js";
import type { Arguments, Case, Trial } from "../trial.js";
import { Measurements } from "./measure.js";
import { TapeSearch } from "./search.js";
import { commonWaves, rareWaves, type Style, swapping } from "./styles.js";

/** No symmetry, and too many fish to match by luck. */
const probe: Layout = ".M..S..L.S.M..S.";

/** Answers a program's random calls so that it lays out a wanted ocean. Its printed BEGINNING is the proof. */
export class Steering {
  private readonly reached = new Map<Layout, Trial>();
  private readonly missed = new Set<Layout>();
  private readonly measurements: Measurements;
  private readonly search: TapeSearch;
  private styles: Style[] | undefined;
  private secondLooks = 2;

  /**
   * `order` is the size that each of the first three arguments really counts. `sound` says whether the
   * program can lay out every ocean, so that rare styles and a search are worth their cost.
   */
  constructor(
    private readonly lab: Lab,
    chance: Chance,
    private readonly placing: { order: readonly Size[]; sound: boolean; refuses(args: Arguments): boolean },
  ) {
    this.measurements = new Measurements(lab, chance);
    this.search = new TapeSearch(lab, chance, (layout) => this.argumentsFor(layout));
    for (const trial of lab.begun()) this.reached.set(trial.beginning, trial);
  }

  /** The trials of the layouts that were reached, which the lab keeps. Those that no style gives are searched for, in up to `searchRuns`. */
  async reach(layouts: readonly Layout[], searchRuns = 0): Promise<Trial[]> {
    const wanted = [...new Set(layouts)].filter(
      (layout) =>
        !this.reached.has(layout) &&
        (searchRuns > 0 || !this.missed.has(layout)) &&
        !this.placing.refuses(this.argumentsFor(layout)),
    );
    if (this.lab.steerable && wanted.length > 0) await this.steer(wanted, searchRuns);

    for (const layout of wanted) {
      const trial = this.reached.get(layout);
      if (trial === undefined) this.missed.add(layout);
      else this.lab.keep(trial);
    }
    return layouts.flatMap((layout) => this.reached.get(layout) ?? []);
  }

  private async steer(layouts: readonly Layout[], searchRuns: number): Promise<void> {
    const left = (): Layout[] => layouts.filter((layout) => !this.reached.has(layout));
    this.styles ??= await this.identify(probe);
    for (const style of this.styles) await this.apply(style, left());

    // Some programs place fish another way when the ocean is crowded.
    for (let hard; this.placing.sound && this.secondLooks > 0 && (hard = left().findLast(isTelling));) {
      this.secondLooks--;
      const more = await this.identify(hard);
      for (const style of more) await this.apply(style, left());
      this.styles.push(...more);
    }
    if (this.placing.sound) await this.search.reach(left(), this.reached, searchRuns);
  }

  /** The first few styles that lay out `layout`. */
  private async identify(layout: Layout): Promise<Style[]> {
    const waves = this.placing.sound ? [...commonWaves, ...rareWaves] : commonWaves;
    for (const wave of [...waves, this.measurements.styles]) {
      if (wave === this.measurements.styles) await this.measurements.prepare([layout]);
      const styles = new Map(wave.map((style) => [this.caseFor(style, layout), style]));
      const hits = (await this.lab.try([...styles.keys()])).filter((trial) => trial.beginning === layout);
      if (hits.length > 0) return hits.slice(0, 3).flatMap((trial) => styles.get(trial.case) ?? []);
    }
    return [];
  }

  private async apply(style: Style, layouts: readonly Layout[]): Promise<void> {
    if (this.measurements.styles.includes(style)) await this.measurements.prepare(layouts);
    const wanted = new Set(layouts);
    for (const trial of await this.lab.try(layouts.map((layout) => this.caseFor(style, layout)))) {
      if (trial.beginning !== undefined && wanted.has(trial.beginning))
        this.reached.set(trial.beginning, trial);
    }
  }

  private caseFor(style: Style, layout: Layout): Case {
    // A swap is a step at least, and takes four draws at most.
    const repeats = swapping.includes(style) ? 4 * this.lab.stepsNeeded(sideOf(layout)) : 0;
    return { args: this.argumentsFor(layout), seed: 0, tape: style(layout), repeats };
  }

  private argumentsFor(layout: Layout): Arguments {
    const counts = countsOf(layout);
    const [x = 0, y = 0, z = 0] = this.placing.order.map((size) => counts[size]);
    return [x, y, z, sideOf(layout)];
  }
}

function isTelling(layout: Layout): boolean {
  return layout.length >= 9 && sizes.every((size) => layout.includes(size));
}
