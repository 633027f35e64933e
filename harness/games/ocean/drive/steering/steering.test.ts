import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { sizes } from "../../../../../reference/ocean/layout.js";
import { defaultLimits } from "../../../../limits.js";
import { packagePath } from "../../../../files/package-paths.js";
import { java } from "../../../../run/java/java.js";
import { chooseSandbox } from "../../../../run/launcher/choose-sandbox.js";
import { lacks } from "../../../../testing/system-tools.js";
import { Chance } from "../chance.js";
import { drawnFixtures } from "../../fixtures/fixture.js";
import { Lab } from "../lab.js";
import { openingCases } from "../own-oceans.js";
import { Steering } from "./steering.js";

const retrying = (cell) =>
  `for (char f : fish) { int c; do { c = ${cell}; } while (sea[c] != '.'); sea[c] = f; }`;
const inOrder = "for (int i = 0; i < fish.length; i++) sea[i] = fish[i];";

/** Each fills `sea`, of `n` = `a` × `a` cells, from `fish`. */
const placements = {
  "a rounded fraction": retrying(
    "(int) (Math.round(Math.random() * (a - 1)) * a + Math.round(Math.random() * (a - 1)))",
  ),
  "a remainder": retrying("(int) (Math.random() * 100) % a * a + (int) (Math.random() * 100) % a"),
  "an unbounded int": retrying("Math.abs(random.nextInt() % n)"),
  "a draw thrown away": retrying("random.nextInt(5) * 0 + n - 1 - random.nextInt(n)"),
  "the next free cell":
    "for (char f : fish) { int c = random.nextInt(n); while (sea[c] != '.') c = (c + 1) % n; sea[c] = f; }",
  "a stream":
    "int[] at = random.ints(0, n).distinct().limit(fish.length).toArray(); for (int i = 0; i < at.length; i++) sea[at[i]] = fish[i];",
  "swaps with any cell": `${inOrder} for (int i = 0; i < n; i++) swap(i, random.nextInt(n));`,
  "5,000 swaps": `${inOrder} for (int i = 0; i < 5000; i++) swap(random.nextInt(n), random.nextInt(n));`,
  "swaps by row and column": `${inOrder} for (int i = 0; i < 3000; i++) swap(random.nextInt(a) * a + random.nextInt(a), random.nextInt(a) * a + random.nextInt(a));`,
  "a shuffle for each size":
    "for (char size : \"LMS\".toCharArray()) { List<Integer> free = new ArrayList<>(); for (int c = 0; c < n; c++) if (sea[c] == '.') free.add(c); Collections.shuffle(free); for (char f : fish) if (f == size) sea[free.remove(0)] = f; }",
  "an inside-out shuffle": `${inOrder} for (int i = 1; i < n; i++) swap(i, random.nextInt(i + 1));`,
  "insertion into a list":
    "List<Character> list = new ArrayList<>(); for (int i = 0; i < n; i++) list.add(random.nextInt(i + 1), i < fish.length ? fish[i] : '.'); for (int i = 0; i < n; i++) sea[i] = list.get(i);",
  "random keys":
    "TreeMap<Double, Integer> keys = new TreeMap<>(); for (int i = 0; i < n; i++) keys.put(Math.random(), i); for (char f : fish) sea[keys.pollFirstEntry().getValue()] = f;",
  "a chance for each cell":
    "for (int i = 0, c = 0; i < fish.length; c = (c + 1) % n) if (sea[c] == '.' && Math.random() < 0.1) sea[c] = fish[i++];",
};

const cellThenFish =
  "List<Character> rest = new ArrayList<>(); for (char f : fish) rest.add(f); while (!rest.isEmpty()) { int c = random.nextInt(n); if (sea[c] == '.') sea[c] = rest.remove(random.nextInt(rest.size())); }";
const ownGenerator = `long state = System.nanoTime(); ${retrying("(int) (((state = state * 6364136223846793005L + 1) >>> 33) % n)")}`;

const source = (placement) => `import java.util.*;
public class BigFishGame {
  static char[] sea;
  static void swap(int i, int j) { char held = sea[i]; sea[i] = sea[j]; sea[j] = held; }
  public static void main(String[] args) {
    int a = Integer.parseInt(args[3]), n = a * a;
    String all = "";
    for (int k = 0; k < 3; k++) all += "LMS".substring(k, k + 1).repeat(Integer.parseInt(args[k]));
    char[] fish = all.toCharArray();
    Random random = new Random();
    sea = ".".repeat(n).toCharArray();
    ${placement}
    for (int i = 0; i < 2 * a; i++) System.out.println(new String(sea, i % a * a, a));
  }
}`;

describe.skipIf(lacks("java"))("steering real programs", async () => {
  const settings = { sandbox: (await chooseSandbox()).kind, limits: defaultLimits, mode: "hosted" };
  const fixtures = drawnFixtures(packagePath("fixtures", "ocean")).map(({ layout }) => layout);
  let compiler;
  afterAll(() => compiler?.close());

  async function steer(placement, layouts, searchRuns) {
    compiler ??= java.openCompiler(settings);
    const files = [{ path: "BigFishGame.java", text: source(placement) }];
    const program = await java.load((await compiler.compile(files, "BigFishGame")).artifact, settings);
    onTestFinished(() => program.close());
    const batches = vi.spyOn(program, "runBatch");
    const lab = new Lab(program);
    const chance = new Chance("test", "steering");
    await lab.run(openingCases(chance).slice(0, 1));
    const steering = new Steering(lab, chance, { order: sizes, sound: true, refuses: () => false });
    const reached = (await steering.reach(layouts, searchRuns)).map((trial) => trial.beginning);
    return { reached, runs: batches.mock.calls.flatMap(([requests]) => requests).length };
  }

  it.each(Object.entries(placements))(
    "reaches every fixture with no search when fish are placed by %s",
    async (_, placement) => {
      expect((await steer(placement, fixtures, 0)).reached).toEqual(fixtures);
    },
  );

  it("searches for the draws of a placement that it does not know", async () => {
    expect((await steer(cellThenFish, fixtures, 0)).reached).not.toEqual(fixtures);
    expect((await steer(cellThenFish, fixtures, 30_000)).reached).toEqual(fixtures);
  });

  it("gives up on a program with a generator of its own, within the runs that it is given", async () => {
    const [unsearched, searched] = [
      await steer(ownGenerator, fixtures, 0),
      await steer(ownGenerator, fixtures, 1000),
    ];
    expect(searched.reached.length).toBeLessThan(fixtures.length / 2);
    expect(searched.runs - unsearched.runs).toSatisfy((runs) => runs >= 1000 && runs < 1100);
  });
});
