/** `1 rule`, `1,200 rules`. */
export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** `1,200`: a count with no noun. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** To two decimals, as every report shows points. */
export function asShown(points: number): number {
  return Math.round(points * 100) / 100;
}
