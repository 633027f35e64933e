import { type Amounts, FingerprintIndex } from "./fingerprint-index.js";

export interface Ranked {
  fingerprints: Uint32Array;
  tokens: number;
  /** It is of the class itself, and of no earlier term. */
  isCurrent: boolean;
}

/** A program with less has its similarities cut to match, or two that hardly hold anything would come first. */
const enough = { weight: 70, tokens: 140 };

/** A larger class has more holders of everything, so for `enough` they are counted as in a class of this size. */
const usualClass = 150;

/** The most that a near copy has of its own: a share of it, and a number of fingerprints. */
const nearCopy = { share: 0.15, fingerprints: 100 };

/** How alike the programs of one language are. They are known by their places in the list. */
export class Ranking {
  /** For each program, the one that leads its family: its near copies, who count as one holder of their code. */
  readonly families: number[];
  readonly #index: FingerprintIndex;
  readonly #weights: Float32Array;
  /** `trust` is 1 for all but slight programs. */
  readonly #sizes: { weight: Amounts; trust: number }[];

  constructor(programs: readonly Ranked[], starter: ReadonlySet<number>) {
    const index = new FingerprintIndex(programs.map(({ fingerprints }) => fingerprints));
    const isOwn = Float32Array.from(index.fingerprints, (fingerprint) => (starter.has(fingerprint) ? 0 : 1));
    this.families = familiesOf(programs.length, index, isOwn);

    // This term's starter code is common in this term, however many earlier ones there are.
    const counts = (some: Iterable<number>): [all: number, current: number] => {
      const [all, current] = [new Set<number | undefined>(), new Set<number | undefined>()];
      for (const at of some) {
        all.add(this.families[at]);
        if (programs[at]?.isCurrent) current.add(this.families[at]);
      }
      return [all.size, current.size];
    };
    const [ofAll, ofCurrent] = counts(programs.keys());
    this.#index = index;
    this.#weights = isOwn.map((own, place) => {
      const [all, current] = counts(index.holdersAt(place));
      return isCommon(all, ofAll) || isCommon(current, ofCurrent) ? 0 : own / Math.sqrt(all);
    });
    const asUsual = this.#weights.map((weight) =>
      Math.min(1, weight * Math.sqrt(Math.max(1, ofAll / usualClass))),
    );
    this.#sizes = programs.map(({ tokens }, at) => ({
      weight: index.heldBy(at, this.#weights),
      trust: Math.min(1, Math.max(...index.heldBy(at, asUsual)) / enough.weight, tokens / enough.tokens),
    }));
  }

  /** False for starter code, and for what much of the class has. */
  counts(fingerprint: number): boolean {
    return (this.#weights[this.#index.placeOf(fingerprint)] ?? 0) > 0;
  }

  /** With each program: the share of the smaller that is also in the larger, so that padding changes nothing. */
  similaritiesOf(program: number): number[] {
    const sharedWith = this.#index.sharedWith(program, this.#weights);
    const [own, ownTrust] = [sharedWith(program), this.#sizes[program]?.trust ?? 0];
    return this.#sizes.map(({ weight, trust }, other) => {
      const shared = sharedWith(other);
      const share = (way: 0 | 1): number => shared[way] && shared[way] / Math.min(own[way], weight[way]);
      return Math.max(share(0), share(1)) * Math.min(ownTrust, trust);
    });
  }
}

/** The largest go first, so that a hand-in of bare starter code cannot gather a whole class around it. */
function familiesOf(count: number, index: FingerprintIndex, weights: Float32Array): number[] {
  const families = Array.from({ length: count }, (_, at) => at);
  const sizes = families.map((at) => index.heldBy(at, weights)[1]);
  const leaders: number[] = [];
  for (const program of families.toSorted((one, other) => (sizes[other] ?? 0) - (sizes[one] ?? 0))) {
    const sharedWith = index.sharedWith(program, weights);
    const own = sharedWith(program);
    const holdsNearlyAll = (shared: Amounts, way: 0 | 1): boolean =>
      own[way] - shared[way] <= Math.min(nearCopy.share * own[way], nearCopy.fingerprints);
    const leader = leaders.find(
      (one) => holdsNearlyAll(sharedWith(one), 0) || holdsNearlyAll(sharedWith(one), 1),
    );
    if (leader === undefined) leaders.push(program);
    else families[program] = leader;
  }
  return families;
}

/** Ten who share only a part may still be a ring, unless they are nearly everybody. */
function isCommon(holders: number, families: number): boolean {
  return holders > Math.max(10, families / 4) || holders > Math.max(3, (3 * families) / 4);
}
