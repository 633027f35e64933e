// Correct programs that place their fish in ways that the accuracy suite lacks, and that are hard or impossible to steer.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const original = join("submissions", "accuracy", "ocean", "batch-4", "k09", "BigFishGame.java");

const prelude = `
        int n = length * length;
        Random random = new Random();
        char[] sea = new char[n];
        char[] fish = ("L".repeat(l) + "M".repeat(m) + "S".repeat(s)).toCharArray();`;
const inOrder = "System.arraycopy(fish, 0, sea, 0, fish.length);";
const swap = (one, other) =>
  `{ int a = ${one}, b = ${other}; char held = sea[a]; sea[a] = sea[b]; sea[b] = held; }`;
const retrying = (cell) =>
  `for (char f : fish) { int c; do { c = ${cell}; } while (sea[c] != 0); sea[c] = f; }`;
const byRowAndColumn = "random.nextInt(length) * length + random.nextInt(length)";

/** Each fills `sea`, of `n` cells, from `fish`. */
const placements = {
  "5000-swaps": `${inOrder} for (int i = 0; i < 5000; i++) ${swap("random.nextInt(n)", "random.nextInt(n)")}`,
  "2000-swaps-by-row": `${inOrder} for (int i = 0; i < 2000; i++) ${swap(byRowAndColumn, byRowAndColumn)}`,
  "swaps-with-first": `${inOrder} for (int i = 0; i < 20 * n; i++) ${swap("0", "random.nextInt(n)")}`,
  "own-generator": `long state = System.nanoTime(); ${retrying("(int) (((state = state * 6364136223846793005L + 1) >>> 33) % n)")}`,
  "sum-of-draws": retrying("(random.nextInt(n) + random.nextInt(n) + fish.length) % n"),
  "random-walk": `int c = random.nextInt(n);
        for (char f : fish) { do { c = (c + 1 + random.nextInt(n)) % n; } while (sea[c] != 0); sea[c] = f; }`,
};

/** The source of each, by name. */
export function oddlyPlaced() {
  const source = readFileSync(original, "utf8");
  const from = source.indexOf("for (int i = 1; i <= l");
  const to = source.indexOf('System.out.println("BEGINNING:")');
  const dealing = "for (int i = 0; i < n; i++) board[i / length][i % length] = sea[i];";
  return Object.entries(placements).map(([name, placing]) => ({
    name,
    source: [source.slice(0, from), prelude, placing, dealing, source.slice(to)].join("\n"),
  }));
}
