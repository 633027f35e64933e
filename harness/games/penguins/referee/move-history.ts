import type { Line, Move } from "../../../../reference/penguins/moves.js";

/** What has come of the legal moves typed so far, by the traits that a slip could depend on. */
export class MoveHistory {
  private readonly worked = new Set<string>();
  private readonly failed = new Set<string>();

  record(move: Move, hasWorked: boolean): void {
    for (const trait of traitsOf(move)) (hasWorked ? this.worked : this.failed).add(trait);
  }

  /** Whether moves like this one have only ever gone wrong. */
  isRisky(move: Move): boolean {
    return (
      this.failed.size > 0 &&
      traitsOf(move).some((trait) => this.failed.has(trait) && !this.worked.has(trait))
    );
  }

  /** How many of a move's traits are untried. */
  novelty(move: Move): number {
    return traitsOf(move).filter((trait) => !this.worked.has(trait) && !this.failed.has(trait)).length;
  }

  /** Whether the program can be trusted to mean by a line what we do, so that what is illegal for us is for it too. */
  understands({ direction, distance }: Line): boolean {
    const long = `${direction} 2`;
    return this.worked.has(direction) && (distance < 2 || this.worked.has(long) || !this.failed.has(long));
  }

  hasTried({ direction, distance }: Line): boolean {
    return this.worked.has(`${direction} ${distance}`) || this.failed.has(`${direction} ${distance}`);
  }

  hasWorked(trait: Move["direction"] | Move["distance"]): boolean {
    return this.worked.has(String(trait));
  }
}

function traitsOf({ direction, distance, from, to }: Move): string[] {
  return [direction, String(distance), `${direction} ${distance}`, `to ${to}`, `${direction} from ${from}`];
}
