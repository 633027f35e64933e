/** Adds points, without the dust that binary fractions leave: 0.1 and 0.2 make 0.3. */
export function sum(points: readonly number[]): number {
  return Number(points.reduce((total, more) => total + more, 0).toFixed(6));
}
