import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { strFromU8, unzipSync } from "fflate";
import { type Browser, chromium, type Page, type Route } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { styleConfig } from "../folder/testing/small-class.js";
import type { Results } from "../grade/results.js";
import { correct, growsEarly, lacksSemicolon } from "../grade/testing/programs.js";
import { zipOf } from "../intake/testing/archives.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";

const hostile = "<img src=x onerror=alert(1)></script>";
const misspelt = correct.replace("left--;", `lfet--; /* ${hostile} */`);
/** Canvas users 101 to 112. Identical programs are judged once, so the class costs little. */
const programs = [lacksSemicolon, misspelt, growsEarly, growsEarly, growsEarly, ...Array(7).fill(correct)];
const ids = programs.map((_, at) => String(101 + at));
const nameOf = (id: string) => (id === "102" ? hostile : id === "106" ? "Zoë F" : `Student ${id}`);
const roster = [
  "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (789)",
  "Points Possible,,,,,110",
  ...[...ids, "199"].map((id) => `"${nameOf(id)}",${id},,,One,`),
].join("\n");

describe.skipIf(lacks("java", "chromium"))("marking a Canvas download in Chromium", () => {
  const cwd = scratch({
    "download.zip": zipOf(
      Object.fromEntries(ids.map((id, at) => [`student_${id}_9${id}_BigFishGame.java`, programs[at]])),
    ),
    "bigfish.yaml": styleConfig,
    "roster.csv": roster,
  });
  const results = (): Results => JSON.parse(readFileSync(join(cwd, "marks/results.json"), "utf8"));
  const resultOf = (id: string) => results().submissions.find((one) => one.id === id)!;
  const scoresOf = (...some: string[]) => some.map((id) => resultOf(id).score);
  const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });
  const servers: ReturnType<typeof bigfish>[] = [];
  let browser: Browser;
  let page: Page;
  let troubles: string[] = [];

  async function serve(by: string, into?: Page): Promise<Page> {
    const server = bigfish(["review", "marks", "--no-open", "--roster", "roster.csv", "--by", by], { cwd });
    servers.push(server);
    const address = await new Promise<string>((resolve) =>
      server.stdout.once("data", (line) => resolve(String(line).trim())),
    );
    const tab = into ?? (await browser.newPage());
    if (into === undefined) {
      tab.setDefaultTimeout(30_000);
      // The page asks for other markers' work ten times as often, so no test waits long for it.
      await tab.addInitScript(
        "{ const every = setInterval; setInterval = (work, delay) => every(work, delay / 10); }",
      );
      tab.on("console", (message) => troubles.push(message.text()));
      tab.on("pageerror", (error) => troubles.push(error.message));
      tab.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
      tab.on(
        "request",
        (request) => /^(http:\/\/127.0.0.1:|blob:)/.test(request.url()) || troubles.push(request.url()),
      );
    }
    await tab.goto(address);
    await tab.locator(".source").waitFor();
    return tab;
  }
  const shown = (id: string, tab = page) =>
    tab.getByRole("heading", { name: nameOf(id), exact: true }).waitFor();
  async function goTo(id: string, tab = page): Promise<void> {
    await tab
      .getByRole("navigation", { name: "Queue" })
      .getByRole("button", { name: nameOf(id) })
      .click();
    await shown(id, tab);
  }

  beforeAll(async () => {
    const grading = bigfish(["grade", "download.zip", "--out", "marks"], { cwd });
    browser = await chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
    expect((await grading).exitCode).toBe(0);
    page = await serve("first");
  });
  afterEach(() => {
    const seen = troubles;
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.kill();
    await Promise.all(servers);
  });

  test("the queue has those who need a look first, by the roster's names, and is searched without accents", async () => {
    const names = () => page.locator(".queue .name").allTextContents();
    expect((await names()).slice(0, 3)).toEqual(["Student 101", hostile, "Student 103"]);
    expect(await page.locator(".queue").getByRole("img", { name: "needs a look" }).count()).toBe(2);
    await page.keyboard.type("/zoe\n");
    await shown("106");
    expect(await names()).toEqual(["Zoë F"]);
    await page.getByLabel("Search by name").fill("");
    await goTo("101");
  });

  test("an offered repair is shown, and counts once it is accepted", async () => {
    expect(await page.getByRole("region", { name: "Repair" }).textContent()).toMatch(
      /- +5 +static int n\n\+ +5 +static int n;/,
    );
    expect(scoresOf("101")).toEqual([0]);
    await page.keyboard.type("r2\n");
    await soon(() => scoresOf("101")).toEqual([98]);
  });

  test("a copy is mended, regraded and accepted with a deduction; a student's text stays text", async () => {
    await page.keyboard.type("jm");
    await page.locator(".cm-content").waitFor();
    await page.locator(".cm-content").getByText("lfet").dblclick();
    await page.keyboard.type("left");
    await page.keyboard.press("Control+Enter");
    await page.getByRole("region", { name: "Verdict" }).getByText("100/100").waitFor();
    expect(await page.locator(".source").textContent()).toContain(hostile);
    expect(scoresOf("102")).toEqual([0]);
    await page.getByLabel("Points to take off").fill("5");
    await page.getByLabel("Reason").fill("A misspelt name");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(scoresOf("102")).toEqual([95]);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("a failure shows its replay and its line, which takes a comment from the keyboard", async () => {
    await page.keyboard.type("j");
    await shown("103");
    await page.keyboard.type("e");
    await page.locator(".replay").getByRole("button", { name: "Back" }).click();
    expect(await page.locator(".replay .frame:visible").count()).toBe(1);
    expect(await page.locator(".source .tok-keyword").first().textContent()).toBe("import");
    await page.keyboard.type("s");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("\nCount again.\n");
    await page.locator(".remark").getByText("Count again.").waitFor();
    const { line } = resultOf("103").rules.find(({ id }) => id === "growth")!.where![0]!;
    expect(resultOf("103").changes).toMatchObject([{ line, description: "Count again.", by: "first" }]);
  });

  test("points that are too many bring the form back as it was; right ones are saved, and undone", async () => {
    await page.keyboard.type("p11\n");
    await page
      .getByRole("dialog")
      .getByText("Not saved for Student 103. growth has at most 10 points, not 11.")
      .waitFor();
    expect(troubles.splice(0)).toEqual([expect.stringContaining("400")]);
    expect(await page.getByRole("spinbutton").inputValue()).toBe("11");
    await page.getByRole("spinbutton").fill("4");
    await page.keyboard.type("\nj");
    await shown("104");
    expect(scoresOf("103")).toEqual([94]);
    await page.keyboard.type("u");
    await shown("103");
    expect(scoresOf("103")).toEqual([90]);
  });

  test("one decision serves all who share a fault, and spares points that were set already", async () => {
    await page.keyboard.type("p8\nf");
    const group = page.getByRole("region", { name: /^growth: / });
    await group.getByText("3 students; points are set for 1.").waitFor();
    await group.getByRole("button", { name: "Set points for all" }).click();
    await page.keyboard.type("5\n");
    await group.getByRole("button", { name: "Comment for all" }).click();
    await page.keyboard.type("The third meal.\nq");
    await soon(() => resultOf("105").changes).toHaveLength(2);
    expect(scoresOf("103", "104", "105", "106")).toEqual([98, 95, 95, 100]);
  });

  test("a rubric mark takes two keys a student, through a kill and a restart in the middle", async () => {
    await goTo("101");
    await page.keyboard.type("iTidy.\n10\niOne long method.\n-4\n");
    await page.getByRole("button", { name: /^One long method/ }).waitFor();
    await page.keyboard.type("1j".repeat(6));
    await shown("107");

    servers[0]!.kill("SIGKILL");
    await servers[0];
    await page.keyboard.type("2j");
    await page
      .getByRole("alert")
      .getByText("Not saved for Student 107. bigfish review has stopped.")
      .waitFor();
    await shown("107");
    await serve("first", page);
    expect(troubles.splice(0).every((trouble) => trouble.includes("ERR_CONNECTION_REFUSED"))).toBe(true);

    await shown("107");
    await page.keyboard.type("2j".repeat(6));
    await page.getByText("12 of 12 done").waitFor();
    expect(scoresOf(...ids)).toEqual([108, 105, 108, 105, 105, 110, ...Array(6).fill(106)]);
  });

  test("changing an item changes everyone who has it", async () => {
    await page.getByRole("button", { name: "Change: One long method." }).click();
    await page.getByRole("spinbutton").fill("-3");
    await page.keyboard.press("Enter");
    await soon(() => scoresOf("106", "107", "112")).toEqual([110, 107, 107]);
  });

  test("two markers at once see each other's work, and a clash is shown until one gives way", async () => {
    const other = await serve("second");
    for (const tab of [page, other]) await goTo("110", tab);
    await other.keyboard.type("p7");
    await page.keyboard.type("p3\n");
    await soon(() => scoresOf("110")).toEqual([103]);
    await other.keyboard.press("Enter");

    for (const tab of [page, other])
      await tab.getByText("The markers' decisions do not agree on style.").waitFor();
    expect(await page.locator(".changes .unknown").allTextContents()).toEqual([
      expect.stringMatching(/3 points.*first/),
      expect.stringMatching(/7 points.*second/),
    ]);
    await other.getByRole("button", { name: "Undo: style was set to 7 points." }).click();
    await page.getByText("12 of 12 done").waitFor();
    expect(resultOf("110")).toMatchObject({ score: 103, needsReview: false });
    await other.close();
  });

  test("the export says who is left out, and gives the command line's import file and each student's feedback", async () => {
    await page.keyboard.type("x");
    await page.getByRole("region", { name: "Preview" }).getByText("Student 199 (199)").waitFor();
    writeFileSync(join(cwd, "newer.csv"), roster.replace("Student 199", "Newcomer"));
    await page.getByLabel("Roster, if not").setInputFiles(join(cwd, "newer.csv"));
    await page.getByText("Newcomer (199)").waitFor();
    await page.getByLabel("Also a zip").check();

    const saved: Record<string, Buffer> = {};
    page.on("download", async (file) => (saved[file.suggestedFilename()] = readFileSync(await file.path())));
    await page.getByRole("button", { name: "Download the import file" }).click();
    await soon(() => Object.keys(saved).sort()).toEqual(["canvas-feedback.zip", "canvas-import.csv"]);
    const report = strFromU8(unzipSync(saved["canvas-feedback.zip"]!)["student_103_9103_feedback.txt"]!);
    expect(report).toMatch(/style +10\/10 +Tidy\. Tidy\.[^]*The third meal\.[^]*line \d+: Count again\./);

    await page.getByLabel("Only marks that changed").check();
    await page.getByText("Unchanged since the last export: 12.").waitFor();
    expect((await bigfish(["grade", "download.zip", "--out", "marks"], { cwd })).stdout).toContain(
      "No marks changed",
    );
    const { stdout } = await bigfish(["export", "marks", "--to", "canvas", "--roster", "roster.csv"], {
      cwd,
    });
    expect(String(saved["canvas-import.csv"])).toBe(`${stdout}\n`);
    expect(stdout).toContain("Student 101,101,,,One,108\n");
  });

  test("a decision is saved while the programs are being compared", async () => {
    const held: Route[] = [];
    await page.route("**/api/similar?*", (route) => held.push(route), { times: 1 });
    await page.getByRole("button", { name: "Students", exact: true }).click();
    await page.keyboard.type("l");
    await page.getByText("Comparing the programs").waitFor();
    await page.keyboard.type("qd1");
    await page.getByLabel("Reason").fill("Meanwhile");
    await page.keyboard.press("Enter");
    await soon(() => scoresOf("110")).toEqual([102]);
    await soon(() => held).toHaveLength(1);
    await held[0]!.continue();
  });

  test("similar programs stand side by side, marked, and their keys decide nothing", async () => {
    const before = results();
    await page.keyboard.type("l");
    await page.getByText("Likeness is not proof").waitFor();
    const pair = page.getByRole("region", { name: "Pair" });
    await pair
      .getByRole("heading", { name: "Student 103 (103) and Student 104 (104): 100% alike" })
      .waitFor();
    await pair.getByText("Both break growth by a fault that only 3 programs have").waitFor();
    await page.keyboard.type("jjk");
    await pair.getByRole("heading", { name: "Student 103 (103) and Student 105 (105)" }).waitFor();

    await page
      .getByRole("navigation", { name: "Pairs" })
      .getByRole("button", { name: hostile })
      .first()
      .click();
    // It is what was handed in, and not the copy that was mended.
    const side = pair.getByRole("region", { name: hostile });
    await side.getByText(`lfet--; /* ${hostile} */`).waitFor();
    expect(await page.locator("img").count()).toBe(0);
    const marked = await side.locator(".shared code").allTextContents();
    expect(marked).toContain("    size = new int[n][n];");
    expect(marked).not.toContain("    System.out.println(heading);");

    const picked = () => pair.locator(".sides .shared.picked b").allTextContents();
    expect(new Set(await picked())).toEqual(new Set(["1"]));
    await page.keyboard.type("n");
    await pair.getByText(/^Part 2 of/).waitFor();
    expect(new Set(await picked())).toEqual(new Set(["2"]));
    await page.keyboard.type("pa1d");
    await pair.getByText(/^Part 1 of/).waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect(results()).toEqual(before);
  });

  test("on a phone nothing is wider than the screen", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    for (const tab of ["Students", "Faults", "Export", "Similar"]) {
      await page.getByRole("button", { name: tab, exact: true }).click();
      if (tab === "Similar") await page.locator(".sides .shared").first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});
