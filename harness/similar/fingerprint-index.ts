/** What two programs share, or what one holds, by weight: read along its text, and read down its nesting. */
export type Amounts = [along: number, down: number];

/**
 * Who holds each fingerprint. Dolos's own index keeps objects for every occurrence and every pair, which a large
 * class has no room for, so this one is of typed arrays. A fingerprint is known by its place in `fingerprints`.
 */
export class FingerprintIndex {
  /** Each once, in order. */
  readonly fingerprints: Uint32Array;
  readonly #holders: Uint32Array;
  /** Where each fingerprint's holders begin. */
  readonly #starts: Uint32Array;
  readonly #places: Uint32Array[];

  /** Each program's fingerprints, each once. */
  constructor(programs: readonly Uint32Array[]) {
    const entries = new Float64Array(programs.reduce((sum, { length }) => sum + length, 0));
    let filled = 0;
    for (const [program, held] of programs.entries()) {
      for (const fingerprint of held) entries[filled++] = fingerprint * programs.length + program;
    }
    entries.sort();
    const fingerprints: number[] = [];
    const starts: number[] = [];
    this.#holders = new Uint32Array(entries.length);
    entries.forEach((entry, at) => {
      const fingerprint = Math.floor(entry / programs.length);
      this.#holders[at] = entry % programs.length;
      if (fingerprint === fingerprints.at(-1)) return;
      fingerprints.push(fingerprint);
      starts.push(at);
    });
    this.fingerprints = Uint32Array.from(fingerprints);
    this.#starts = Uint32Array.from(starts);
    this.#places = programs.map((held) => held.map((fingerprint) => this.placeOf(fingerprint)));
  }

  /** -1 if nobody holds it. */
  placeOf(fingerprint: number): number {
    let [low, high] = [0, this.fingerprints.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.fingerprints[middle] ?? 0) < fingerprint) low = middle + 1;
      else high = middle;
    }
    return this.fingerprints[low] === fingerprint ? low : -1;
  }

  holdersAt(place: number): Uint32Array {
    return this.#holders.subarray(this.#starts[place], this.#starts[place + 1]);
  }

  /** What `program` shares with each program, and so, with itself, what it holds. */
  sharedWith(program: number, weights: Float32Array): (other: number) => Amounts {
    const sums = new Float64Array(2 * this.#places.length);
    for (const place of this.#places[program] ?? []) {
      const [weight = 0, way] = [weights[place], (this.fingerprints[place] ?? 0) % 2];
      if (weight === 0) continue;
      const holders = this.holdersAt(place);
      for (let at = 0; at < holders.length; at++) {
        const sum = 2 * (holders[at] ?? 0) + way;
        sums[sum] = (sums[sum] ?? 0) + weight;
      }
    }
    return (other) => [sums[2 * other] ?? 0, sums[2 * other + 1] ?? 0];
  }

  heldBy(program: number, weights: Float32Array): Amounts {
    const amounts: Amounts = [0, 0];
    for (const place of this.#places[program] ?? []) {
      amounts[(this.fingerprints[place] ?? 0) % 2 === 0 ? 0 : 1] += weights[place] ?? 0;
    }
    return amounts;
  }
}
