import { afterAll, describe, expect, it } from "vitest";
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
  "a thousand swaps": `${inOrder} for (int i = 0; i < 1000; i++) swap(random.nextInt(n), random.nextInt(n));`,
  "an inside-out shuffle": `${inOrder} for (int i = 1; i < n; i++) swap(i, random.nextInt(i + 1));`,
  "insertion into a list":
    "List<Character> list = new ArrayList<>(); for (int i = 0; i < n; i++) list.add(random.nextInt(i + 1), i < fish.length ? fish[i] : '.'); for (int i = 0; i < n; i++) sea[i] = list.get(i);",
  "random keys":
    "TreeMap<Double, Integer> keys = new TreeMap<>(); for (int i = 0; i < n; i++) keys.put(Math.random(), i); for (char f : fish) sea[keys.pollFirstEntry().getValue()] = f;",
  "a chance for each cell":
    "for (int i = 0, c = 0; i < fish.length; c = (c + 1) % n) if (sea[c] == '.' && Math.random() < 0.1) sea[c] = fish[i++];",
  "a random cell and a random fish":
    "List<Character> rest = new ArrayList<>(); for (char f : fish) rest.add(f); while (!rest.isEmpty()) { int c = random.nextInt(n); if (sea[c] == '.') sea[c] = rest.remove(random.nextInt(rest.size())); }",
};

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

  it.each(Object.entries(placements))(
    "reaches every fixture when fish are placed by %s",
    async (_, placement) => {
      compiler ??= java.openCompiler(settings);
      const build = await compiler.compile(
        [{ path: "BigFishGame.java", text: source(placement) }],
        "BigFishGame",
      );
      const program = await java.load(build.artifact, settings);
      try {
        const lab = new Lab(program);
        const chance = new Chance("test", "steering");
        await lab.run(openingCases(chance).slice(0, 1));
        const steering = new Steering(lab, chance, { order: sizes, sound: true, refuses: () => false });
        expect((await steering.reach(fixtures, 80_000)).map((trial) => trial.beginning)).toEqual(fixtures);
      } finally {
        await program.close();
      }
    },
  );
});
