// Tries a seeded sample of ocean.rules: node scripts/accuracy/terms.js [how many] [seed]
import { execaNode } from "execa";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import seedrandom from "seedrandom";
import "../build.js";
import { differing, gradeTerm } from "./term-class.js";

const [wanted = 20, seed = "terms"] = process.argv.slice(2);
const random = seedrandom(seed);
const pick = (items) => items[Math.floor(random() * items.length)];
const shuffled = (items) =>
  items
    .map(() => 0)
    .reduce((order, _, at) => order.toSpliced(Math.floor(random() * (at + 1)), 0, items[at]), []);

const correctByDefault = [1, 2, 3, 4].flatMap((number) => {
  const batch = join("submissions", "accuracy", "ocean", `batch-${number}`);
  const labels = Object.entries(JSON.parse(readFileSync(`${batch}.labels.json`, "utf8")));
  return labels.flatMap(([id, { kind }]) => (kind === "correct" ? join(batch, id) : []));
});
const designs = shuffled(correctByDefault);

console.log(
  "| Rules | Correct, at 100 | Default rules: failing just those, and noted | Audit |\n|---|---|---|---|",
);
for (let made = 0; made < wanted;) {
  const rules = {
    eatOrder: shuffled(["left", "top", "right", "bottom"]),
    swimOrder: shuffled([pick(["top", "bottom"]), pick(["left", "right"])]),
    mealsToGrow: pick([1, 2, 3, 4, 5]),
  };
  // A real term often changes only one or two.
  for (const key of shuffled(Object.keys(rules)).slice(0, pick([0, 0, 1, 2])))
    Reflect.deleteProperty(rules, key);
  if (differing(rules).length === 0) continue;
  made += 1;
  const cwd = mkdtempSync(join(tmpdir(), "bigfish-term-"));
  const byDefault = [0, 1, 2].map((at) => designs[(3 * made + at) % designs.length]);
  const { correct, old } = await gradeTerm(cwd, rules, byDefault);
  const audit = await execaNode(resolve("dist/bigfish.js"), ["audit", "--game", "ocean"], {
    cwd,
    ipc: false,
    reject: false,
  });
  rmSync(cwd, { recursive: true });

  const unpassed = (result) =>
    result.rules.flatMap(({ id, status }) => (status === "pass" ? [] : `${id} ${status}`)).join();
  const due = differing(rules)
    .map((id) => `${id} fail`)
    .join();
  const share = (results, holds) => {
    const misses = results.filter((result) => !holds(result));
    if (misses.length > 0) process.exitCode = 1;
    return [
      `${results.length - misses.length}/${results.length}`,
      ...misses.map((miss) => `${miss.id}: ${unpassed(miss)}`),
    ].join("; ");
  };
  if (audit.failed) process.exitCode = 1;
  const cells = [
    JSON.stringify(rules),
    share(correct, ({ id, score, reading }) => score === 100 && id === `${reading?.turn}-${reading?.stop}`),
    share(old, (result) => unpassed(result) === due && result.instructorNotes?.length === 1),
    audit.failed ? "fails" : "passes",
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
