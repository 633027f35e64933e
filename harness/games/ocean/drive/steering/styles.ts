import {
  fishIn,
  type Layout,
  sideOf,
  type Size,
  sizes,
  water,
} from "../../../../../reference/ocean/layout.js";
import { permutations } from "../../permutations.js";
import * as shuffles from "./shuffles.js";
import type { Draw, Shuffle } from "./shuffles.js";

/** The draws that make a program with one way of placing fish lay out a given ocean. */
export type Style = (layout: Layout) => number[];

/** A way of placing fish, given the order in which it takes the sizes. */
type Form = (layout: Layout, order: readonly Size[]) => Draw[];

export const sizeOrders = permutations(sizes);

const rowThenColumn: Form = (layout, order) => asRowAndColumn(cellNumber)(layout, order);
const cellNumber: Form = (layout, order) => cellsInOrder(layout, order).map((cell) => [cell, layout.length]);

const commonShuffles = [shuffles.backward, shuffles.picked, shuffles.forward, shuffles.pickedAndFilled];
const rareShuffles = [
  shuffles.anyUp,
  shuffles.anyDown,
  shuffles.insideOut,
  shuffles.insideOutFromSecond,
  shuffles.inserted,
  shuffles.sorted,
];

/** The known styles are tried in waves, from the commonest to the rarest. */
export const commonWaves: Style[][] = [
  stylesOf([rowThenColumn, cellNumber]),
  stylesOf(commonShuffles.flatMap((shuffle) => [ofCells(shuffle, "first"), ofContents(shuffle, "last")])),
];

const rareForms: Form[] = [
  ...commonShuffles.flatMap((shuffle) => [ofCells(shuffle, "last"), ofContents(shuffle, "first")]),
  ...rareShuffles.flatMap((shuffle) => [ofCells(shuffle, "first"), ofContents(shuffle, "last")]),
  asRowAndColumn(ofContents(shuffles.anyUp, "last")),
  shuffledPerSize,
  kindPerCell("first"),
  kindPerCell("last"),
  coinPerCell,
  reservoir,
  ...[1, 2].flatMap((draws) => [withSize(draws, "first"), withSize(draws, "last")]),
];

/** For programs that swap two cells some fixed number of times. The last draw is repeated for as long as they go on. */
export const swapping = stylesOf([
  ofCells(shuffles.pairs, "first"),
  ofContents(shuffles.pairs, "last"),
  asRowAndColumn(ofContents(shuffles.pairs, "last")),
]);

export const rareWaves: Style[][] = [stylesOf(rareForms), swapping];

/** The cells that hold fish, in the order in which a program that goes size by size fills them. */
export function cellsInOrder(layout: Layout, order: readonly string[]): number[] {
  const cells = Array.from(layout, (_, cell) => cell);
  return order.flatMap((size) => cells.filter((cell) => layout[cell] === size));
}

/** Each form comes in each order of sizes, by rows and by columns. */
function stylesOf(wave: readonly Form[]): Style[] {
  return wave.flatMap((form) =>
    sizeOrders.flatMap((order): Style[] => [
      (layout) => toTape(form(layout, order)),
      (layout) => toTape(form(transposed(layout), order)),
    ]),
  );
}

/** The cell numbers are shuffled, and fish take the first or the last ones. */
function ofCells(shuffle: Shuffle, taken: "first" | "last"): Form {
  return (layout, order) => {
    const dealt = cellsInOrder(layout, [...order, water]);
    return shuffle([...dealt.keys()], taken === "first" ? dealt : dealt.toReversed());
  };
}

/** The fish and the water are shuffled, and dealt cell by cell. */
function ofContents(shuffle: Shuffle, waterComes: "first" | "last"): Form {
  return (layout, order) => {
    const dealt = kindsOf(layout, order, waterComes);
    return shuffle(dealt.toSorted(), dealt);
  };
}

/** For each size the free cells are shuffled anew, and its fish take the first ones. */
function shuffledPerSize(layout: Layout, order: readonly Size[]): Draw[] {
  return order.flatMap((_, index) => {
    const dealt = cellsInOrder(layout, [...order.slice(index), water]);
    return shuffles.backward(
      dealt.toSorted((a, b) => a - b),
      dealt,
    );
  });
}

/** Each cell draws one of the four kinds of content. */
function kindPerCell(waterComes: "first" | "last"): Form {
  return (layout, order) => kindsOf(layout, order, waterComes).map((kind) => [kind, 4]);
}

/** For each size, every free cell has a small chance, until all of that size are placed. */
function coinPerCell(layout: Layout, order: readonly Size[]): Draw[] {
  return order.flatMap((size, index) => {
    const passed = Array.from(layout.slice(0, layout.lastIndexOf(size) + 1));
    const free = passed.filter((cell) => !order.slice(0, index).some((earlier) => earlier === cell));
    return free.map((cell): Draw => [cell === size ? 0 : 9999, 10_000]);
  });
}

/** For each fish, every free cell in turn may take over as its place. */
function reservoir(layout: Layout, order: readonly Size[]): Draw[] {
  const draws = ofCells(shuffles.picked, "first")(layout, order).slice(0, fishIn(layout));
  return draws.flatMap(([place, free]) =>
    Array.from({ length: free }, (_, at): Draw => [at === place ? 0 : 9999, 10_000]),
  );
}

/** Each fish draws its size too, before or after the one or two draws for its cell. */
function withSize(cellDraws: number, sizeComes: "first" | "last"): Form {
  return (layout, order) => {
    const cells = (cellDraws === 1 ? cellNumber : rowThenColumn)(layout, order);
    return cellsInOrder(layout, order).flatMap((cell, fish) => {
      const size: Draw = [order.indexOf(layout.charAt(cell) as Size), 3];
      const place = cells.slice(fish * cellDraws, (fish + 1) * cellDraws);
      return sizeComes === "first" ? [size, ...place] : [...place, size];
    });
  };
}

function kindsOf(layout: Layout, order: readonly Size[], waterComes: "first" | "last"): number[] {
  const kinds: string[] = waterComes === "first" ? [water, ...order] : [...order, water];
  return Array.from(layout, (cell) => kinds.indexOf(cell));
}

/** Each cell number is drawn as two numbers. */
function asRowAndColumn(form: Form): Form {
  return (layout, order) => {
    const side = sideOf(layout);
    return form(layout, order).flatMap(([cell]): Draw[] => [
      [Math.floor(cell / side), side],
      [cell % side, side],
    ]);
  };
}

function transposed(layout: Layout): Layout {
  const side = sideOf(layout);
  return Array.from(layout, (_, cell) => layout[(cell % side) * side + Math.floor(cell / side)]).join("");
}

/** The middle of each choice's share, which survives rounding and a `float`. */
function toTape(draws: readonly Draw[]): number[] {
  return draws.map(([value, bound]) => (value + 0.5) / bound);
}
