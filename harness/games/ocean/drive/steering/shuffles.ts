/** The draws that make one way of shuffling or dealing turn `deck` into `dealt`. */
export type Shuffle = (deck: readonly number[], dealt: readonly number[]) => Draw[];

/** Choice number `value` of `bound`. */
export type Draw = readonly [value: number, bound: number];

/** `Collections.shuffle`: from the last card down, each swaps with one at or before it. */
export const backward: Shuffle = (deck, dealt) =>
  swapsDown(deck, dealt).map(([at, other]) => [other, at + 1]);

/** From the first card up, each swaps with one at or after it. */
export const forward: Shuffle = (deck, dealt) =>
  swapsUp(deck, dealt).map(([at, other]) => [other - at, deck.length - at]);

/** Each card swaps with any card. */
export const anyUp: Shuffle = (deck, dealt) => swapsUp(deck, dealt).map(([, other]) => [other, deck.length]);
export const anyDown: Shuffle = (deck, dealt) =>
  swapsDown(deck, dealt).map(([, other]) => [other, deck.length]);

/** Any two cards swap, many times over. Its last draw is to be repeated, so that the spare swaps change nothing. */
export const pairs: Shuffle = (deck, dealt) => [
  ...swapsUp(deck, dealt)
    .filter(([at, other]) => at !== other)
    .flatMap((swap) => swap.map((at): Draw => [at, deck.length])),
  [0, deck.length],
];

/** From the first card up, each swaps with one at or before it. */
export const insideOut: Shuffle = (deck, dealt) => [[0, 1], ...backward(dealt, deck).reverse()];
export const insideOutFromSecond: Shuffle = (deck, dealt) => insideOut(deck, dealt).slice(1);

/** Cards are picked out of a list that closes up. */
export const picked: Shuffle = (deck, dealt) => pick(deck, dealt, (rest, at) => rest.splice(at, 1));

/** Cards are picked out of a list whose last card fills the gap. */
export const pickedAndFilled: Shuffle = (deck, dealt) =>
  pick(deck, dealt, (rest, at) => {
    rest.copyWithin(at, -1).pop();
  });

/** Each card goes into the list at a random place. */
export const inserted: Shuffle = (deck, dealt) => picked(dealt, deck.toReversed()).reverse();

/** Each card gets a random key, and they are sorted by it. */
export const sorted: Shuffle = (deck, dealt) => {
  const rest = [...dealt];
  return deck.map((card) => {
    const at = rest.indexOf(card);
    rest[at] = NaN;
    return [at, deck.length];
  });
};

function swapsUp(deck: readonly number[], dealt: readonly number[]): [number, number][] {
  const cards = [...deck];
  return dealt.map((card, at) => swap(cards, at, cards.indexOf(card, at)));
}

function swapsDown(deck: readonly number[], dealt: readonly number[]): [number, number][] {
  const cards = [...deck];
  const steps = [...dealt.entries()].slice(1).reverse();
  return steps.map(([at, card]) => swap(cards, at, cards.lastIndexOf(card, at)));
}

function swap(cards: number[], at: number, other: number): [number, number] {
  [cards[at], cards[other]] = [cards[other] ?? 0, cards[at] ?? 0];
  return [at, other];
}

function pick(
  deck: readonly number[],
  dealt: readonly number[],
  remove: (rest: number[], at: number) => void,
): Draw[] {
  const rest = [...deck];
  return dealt.map((card) => {
    const draw: Draw = [rest.indexOf(card), rest.length];
    remove(rest, draw[0]);
    return draw;
  });
}
