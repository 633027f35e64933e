import seedrandom from "seedrandom";

/** Seeded choices. Each purpose has a stream of its own, so that one step's draws never shift another's. */
export class Chance {
  readonly fraction: () => number;

  constructor(seed: string, purpose: string) {
    this.fraction = seedrandom(`${purpose}:${seed}`);
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  runSeed(): number {
    return this.between(0, 2 ** 31 - 1);
  }

  tape(length: number): number[] {
    return new Array<number>(length).fill(0).map(this.fraction);
  }
}
