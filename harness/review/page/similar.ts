import { messageOf } from "../../input-error.js";
import type { Likeness, Pair, SideBySide } from "../../similar/protocol.js";
import { ask } from "./server.js";
import { type Similar, state, update } from "./state.js";

// None of this waits in turn with the marker's decisions, so comparing never holds one up.

let isComparing = false;

/** The server compares again only if the hand-ins have changed. The pair that was open stays so. */
export async function loadPairs(): Promise<void> {
  if (isComparing) return;
  isComparing = true;
  change({ problem: undefined });
  try {
    const likeness = await ask<Likeness>("similar");
    const { pair } = state.similar;
    change({ likeness });
    await openPair(likeness.pairs.find(({ a, b }) => a === pair?.a && b === pair.b) ?? likeness.pairs[0]);
  } catch (error) {
    change({ problem: messageOf(error) });
  } finally {
    isComparing = false;
  }
}

export async function openPair(pair: Pair | undefined): Promise<void> {
  change({ pair, shown: undefined, part: 1, problem: undefined });
  if (pair === undefined) return;
  const outcome = await ask<SideBySide>("pair", { a: pair.a, b: pair.b }).then(
    (shown) => ({ shown }),
    (error: unknown) => ({ problem: messageOf(error) }),
  );
  if (state.similar.pair === pair) change(outcome);
}

export function movePair(step: 1 | -1): void {
  const { likeness, pair } = state.similar;
  const next = pair && likeness?.pairs[likeness.pairs.indexOf(pair) + step];
  if (next) void openPair(next);
}

/** After the last comes the first. */
export function movePart(step: 1 | -1): void {
  const { part, shown } = state.similar;
  if (shown?.parts) pickPart(((part - 1 + step + shown.parts) % shown.parts) + 1);
}

export function pickPart(part: number): void {
  change({ part });
}

function change(more: Partial<Similar>): void {
  update({ similar: { ...state.similar, ...more } });
}
