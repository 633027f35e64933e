// Times the marking page on a class of 2,000, half of which is marked already. It needs Chromium on the path.
import { execa, execaSync } from "execa";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import "../build.js";

const [size, decisions] = [2000, 40];
const cwd = mkdtempSync(join(tmpdir(), "bigfish-bench-"));
const bigfish = (...args) => execa(process.execPath, [resolve("dist/bigfish.js"), ...args], { cwd });
const samples = join("submissions", "ocean");
const java = Object.keys(JSON.parse(readFileSync(`${samples}.expected.json`, "utf8"))).filter(
  (name) => !/^(typescript|python)-/.test(name),
);

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function report(name, taken, target) {
  const verdict = target === undefined ? "" : `${target} s${taken <= target ? "" : ", missed"}`;
  console.log(`| ${name} | ${taken.toPrecision(2)} s | ${verdict} |`);
}

const browser = await chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
let server;
try {
  // Copies share a verdict, which spares the grading and makes no difference to the marking.
  const ids = Array.from({ length: size }, (_, number) => `s${String(number).padStart(4, "0")}`);
  for (const [at, id] of ids.entries()) {
    cpSync(join(samples, java[at % java.length]), join(cwd, "class", id), { recursive: true });
  }
  writeFileSync(join(cwd, "bigfish.yaml"), "manualRules: [{ id: style, statement: Tidy., points: 10 }]");
  const rows = ids.slice(size / 2).map((id) => `${id},style,7,Tidy enough.,Style`);
  writeFileSync(join(cwd, "style.csv"), ["student,rule,points,comment,reason", ...rows].join("\n"));
  await bigfish("grade", "class", "--out", "marks");
  await bigfish("rubric", "marks", "tidy", "--points", "10", "--comment", "Tidy.");

  console.log("| With 2,000 students | Time | Target |\n|---|---|---|");
  report(
    "`override --from`, with 1,000 rows",
    await seconds(() => bigfish("override", "marks", "--from", "style.csv")),
  );
  report("One `override`", await seconds(() => bigfish("override", "marks", ids[0], "--comment", "Hm")));

  let address;
  const starting = await seconds(async () => {
    server = bigfish("review", "marks", "--no-open");
    [address] = await once(server.stdout, "data");
  });
  report("`review`, until it prints its address", starting);

  const page = await browser.newPage();
  const shown = (selector) =>
    page.waitForFunction((wanted) => globalThis.document.querySelector(wanted), selector);
  report(
    "The page, until a student's source shows",
    await seconds(() => page.goto(String(address)).then(() => shown(".source"))),
    2,
  );

  const saves = [];
  for (let made = 0; made < decisions; made++) {
    await shown(".item[aria-pressed=false]");
    saves.push(await seconds(() => page.keyboard.press("1").then(() => shown(".item[aria-pressed=true]"))));
    await page.keyboard.press("j");
  }
  saves.sort((a, b) => a - b);
  report(
    `A decision, from the key until it shows as saved: median of ${decisions}`,
    saves[decisions / 2],
    0.3,
  );
  report("The slowest of them", saves.at(-1));
} finally {
  await browser.close();
  server?.kill();
  await server?.catch(() => undefined);
  rmSync(cwd, { recursive: true, force: true });
}
