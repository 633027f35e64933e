/** Spread over the list, but leaning to its start, where the oceans are small and one fault shows alone. */
export function sample<Item>(items: readonly Item[], wanted: number): Item[] {
  if (items.length <= wanted) return [...items];
  const spare = items.length * 0.7 - wanted;
  const places = Array.from(
    { length: wanted },
    (_, step) => step + Math.floor(Math.max(0, spare) * (step / wanted) ** 3),
  );
  return places.flatMap((place) => items[place] ?? []);
}

/** Spread evenly over the whole list. */
export function evenly<Item>(items: readonly Item[], wanted: number): Item[] {
  return items.filter((_, at) => at % Math.ceil(items.length / wanted) === 0);
}
