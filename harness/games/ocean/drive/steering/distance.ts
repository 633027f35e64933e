import { type Layout, sideOf, water } from "../../../../../reference/ocean/layout.js";

/** How far a layout is from the wanted one. Zero only when they are equal, given the same fish. */
export type Distance = (actual: Layout, wanted: Layout) => number;

/**
 * A changed draw often upsets all that is placed after it. So besides counting every fish alike, a search can
 * put first whatever the program may place first: one size, or the first or the last cells.
 */
export const distances: Distance[] = [
  weighted(() => 1),
  weighted((size) => 20 ** "SML".indexOf(size)),
  (actual, wanted) => wanted.length - sharedStart(Array.from(actual), Array.from(wanted)),
  weighted((size) => 20 ** "LMS".indexOf(size)),
  (actual, wanted) => wanted.length - sharedStart(Array.from(actual).reverse(), Array.from(wanted).reverse()),
];

/** A missing fish counts by how far off the nearest spare one of its size is, and more if its cell is water. */
function weighted(weight: (size: string) => number): Distance {
  return (actual, wanted) => {
    const side = sideOf(wanted);
    let total = 0;
    for (let cell = 0; cell < wanted.length; cell++) {
      if (wanted[cell] === water || wanted[cell] === actual[cell]) continue;
      let nearest = 2 * side;
      for (let other = 0; other < actual.length; other++) {
        if (actual[other] !== wanted[cell] || actual[other] === wanted[other]) continue;
        const rows = Math.abs(Math.floor(other / side) - Math.floor(cell / side));
        nearest = Math.min(nearest, rows + Math.abs((other % side) - (cell % side)));
      }
      total += weight(wanted.charAt(cell)) * ((actual[cell] === water ? 2 : 1) + nearest / (4 * side));
    }
    return total;
  };
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((cell, at) => cell !== b[at]);
  return differs < 0 ? a.length : differs;
}
