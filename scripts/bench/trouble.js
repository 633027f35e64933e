// What the costliest submissions take: node scripts/bench/trouble.js [--plain] [a pattern for their names]
import { execa } from "execa";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import "../build.js";
import { measure } from "./measure.js";
import { troublesome } from "./troublesome.js";

const { values, positionals } = parseArgs({
  options: { plain: { type: "boolean" } },
  allowPositionals: true,
});
const chosen = troublesome.filter(({ name }) => new RegExp(positionals[0] ?? "").test(name));

console.log("| Program | Wall s | CPU s | MB | Runs | Score | Not passed |\n|---|---|---|---|---|---|---|");
for (const { name, fileName, text, flags } of chosen) {
  if (values.plain && flags.includes("penguins")) continue;
  const folder = mkdtempSync(join(tmpdir(), "bigfish-trouble-"));
  writeFileSync(join(folder, fileName), text);
  const args = [
    "dist/bigfish.js",
    "check",
    folder,
    "--format",
    "json",
    ...flags,
    ...(values.plain ? ["--plain"] : []),
  ];
  let checked;
  const { seconds, cpuSeconds, megabytes } = await measure(async () => {
    checked = await execa(process.execPath, args, { reject: false });
  });
  rmSync(folder, { recursive: true });
  const { runs, score, rules = [] } = checked.stdout ? JSON.parse(checked.stdout).submissions[0] : {};
  const having = (status) => rules.filter((rule) => rule.status === status);
  const unknown = Object.entries(
    having("unknown").reduce((by, { cause }) => ({ ...by, [cause]: (by[cause] ?? 0) + 1 }), {}),
  );
  const unpassed = [
    ...having("fail").map(({ id }) => id),
    ...unknown.map(([cause, n]) => `${n} unknown (${cause})`),
  ];
  const figures = [seconds, cpuSeconds, megabytes].map(Math.round);
  console.log(
    `| ${[name, ...figures, runs, score, unpassed.join(", ") || checked.stderr.slice(0, 200)].join(" | ")} |`,
  );
}
