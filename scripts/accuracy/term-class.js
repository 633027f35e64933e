// A class for one set of ocean.rules. Its programs are written from the config's words, and share nothing with the reference.
import { execaNode } from "execa";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const steps = { left: [0, -1], top: [-1, 0], right: [0, 1], bottom: [1, 0] };
const ruleOf = { eatOrder: "eat-order", mealsToGrow: "growth", swimOrder: "swim" };
const handout = { eatOrder: Object.keys(steps), swimOrder: ["bottom", "right"], mealsToGrow: 3 };

export const readings = ["rescan", "once"].flatMap((turn) =>
  ["settle", "all-large", "between"].map((stop) => ({ turn, stop })),
);

/** The ids of the rules that differ from the handout's, in report order. */
export function differing(rules) {
  return Object.keys(ruleOf).flatMap((key) =>
    String(rules[key] ?? handout[key]) === String(handout[key]) ? [] : ruleOf[key],
  );
}

/** Writes a config and a class into `cwd`, and grades it. `byDefault` are folders of programs for the handout's rules. */
export async function gradeTerm(cwd, rules, byDefault) {
  writeFileSync(join(cwd, "bigfish.yaml"), JSON.stringify({ ocean: { rules } }));
  for (const reading of readings) {
    const folder = join(cwd, "class", `${reading.turn}-${reading.stop}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "BigFishGame.java"), termProgram(rules, reading));
  }
  for (const [at, folder] of byDefault.entries())
    cpSync(folder, join(cwd, "class", `default-${at}`), { recursive: true });
  const { stdout } = await execaNode(resolve("dist/bigfish.js"), ["grade", "class", "--out", "marks"], {
    cwd,
    ipc: false,
  });
  const { submissions } = JSON.parse(readFileSync(join(cwd, "marks", "results.json"), "utf8"));
  const isOld = ({ id }) => id.startsWith("default-");
  return { stdout, correct: submissions.filter((one) => !isOld(one)), old: submissions.filter(isOld) };
}

export function termProgram(rules, { turn, stop }) {
  const { eatOrder, swimOrder, mealsToGrow } = { ...handout, ...rules };
  const table = (order) => `{${order.map((side) => `{${steps[side]}}`)}}`;
  return `import java.util.Random;

public class BigFishGame {
    static class Fish { char size; int meals; int sweep; }
    static final int[][] EAT = ${table(eatOrder)};
    static final int[][] SWIM = ${table(swimOrder)};
    static Fish[][] sea;
    static int n;

    public static void main(String[] args) {
        n = Integer.parseInt(args[3]);
        sea = new Fish[n][n];
        Random random = new Random();
        for (int kind = 0; kind < 3; kind++) {
            for (int left = Integer.parseInt(args[kind]); left > 0;) {
                int r = random.nextInt(n), c = random.nextInt(n);
                if (sea[r][c] != null) continue;
                sea[r][c] = new Fish();
                sea[r][c].size = "LMS".charAt(kind);
                left--;
            }
        }
        show("BEGINNING:");
        boolean moved = true;
        for (int sweep = 1; moved${stop === "all-large" ? " && hasPrey()" : ""}; sweep++) {
            moved = false;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    Fish fish = sea[r][c];
                    if (fish == null${turn === "once" ? " || fish.sweep == sweep" : ""}${stop === "between" ? " || !hasPrey()" : ""}) continue;
                    fish.sweep = sweep;
                    if (eat(fish, r, c) || swim(fish, r, c)) moved = true;
                }
            }
        }
        show("END:");
    }

    static boolean eat(Fish fish, int r, int c) {
        for (int[] step : EAT) {
            int y = r + step[0], x = c + step[1];
            if (!inside(y, x) || sea[y][x] == null || sea[y][x].size <= fish.size) continue;
            sea[y][x] = fish;
            sea[r][c] = null;
            fish.meals++;
            if (fish.meals == ${mealsToGrow}) fish.size = 'L';
            return true;
        }
        return false;
    }

    static boolean swim(Fish fish, int r, int c) {
        for (int[] step : SWIM) {
            int y = r + step[0], x = c + step[1];
            if (!inside(y, x) || sea[y][x] != null) continue;
            sea[y][x] = fish;
            sea[r][c] = null;
            return true;
        }
        return false;
    }

    static boolean inside(int y, int x) {
        return y >= 0 && x >= 0 && y < n && x < n;
    }

    static boolean hasPrey() {
        for (Fish[] row : sea) for (Fish fish : row) if (fish != null && fish.size != 'L') return true;
        return false;
    }

    static void show(String heading) {
        System.out.println(heading);
        for (Fish[] row : sea) {
            for (Fish fish : row) System.out.print(fish == null ? "| __ " : "| " + fish.size + " ");
            System.out.println("|");
        }
    }
}
`;
}
