import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execaSync } from "execa";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { junit } from "../formats/junit.js";
import * as samples from "../testing/sample-results.js";
import { writeReports } from "../write-reports.js";
import { classPage } from "./class-page.js";
import { studentPage } from "./student-page.js";

describe.skipIf(lacks("chromium"))("in Chromium", () => {
  const dir = scratch();
  let browser: Browser;
  let page: Page;
  let troubles: string[] = [];

  const open = (file: string) => page.goto(pathToFileURL(join(dir, file)).href);
  const names = () => page.locator("#marks tbody th a").allTextContents();
  const press = (name: string | RegExp) => page.getByRole("button", { name }).click();

  beforeAll(async () => {
    const results = samples.classOf(
      samples.everyone.map(({ result }) => result),
      [samples.hostile],
    );
    await writeReports(dir, results, async (id) => samples.everyone.find(({ result }) => result.id === id)!);
    for (const name of ["watched", "noSimulation"] as const)
      writeFileSync(join(dir, `${name}.html`), studentPage(samples[name]));
    browser = await chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
    page = await browser.newPage();
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  });
  afterEach(() => {
    const seen = troubles;
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());

  test("the class sorts by score and by rule, both ways", async () => {
    await open("index.html");
    await press("Score");
    expect((await names()).slice(0, 2)).toEqual(["not-graded", "unbuilt"]);
    await page.keyboard.press("Enter");
    expect((await names()).slice(0, 3)).toEqual(["correct", "wrong", "provisional"]);
    await press("eat-order");
    expect((await names())[0]).toBe("wrong");
  });

  test("the class is searched by name, fault and flag, and a student opens", async () => {
    await open("index.html");
    for (const [words, found] of [
      ["UNBUÏLT", "unbuilt"],
      ["late", "provisional"],
      ["top before", "wrong"],
    ] as const) {
      await page.getByRole("searchbox").fill(words);
      expect(await names()).toEqual([found]);
    }
    await page.locator("#marks").getByRole("link").click();
    expect(await page.locator("h1").textContent()).toBe("wrong");
  });

  test("the class page says what to reteach and whom to look at", async () => {
    await open("index.html");
    const fault = page.locator(".fault", { hasText: "tries TOP before LEFT" });
    expect(await fault.locator("a").first().getAttribute("href")).toBe("students/wrong.html#rule-eat-order");
    const review = await page.locator("section", { hasText: "For a person to look at (4)" }).innerText();
    expect(review).toContain("Not graded. No JDK was found.");
    expect(await page.locator(".spread").getAttribute("aria-label")).toBe(
      "2 scores from 0, 1 score from 60, 1 score from 80, 1 score from 100",
    );
  });

  test("a class of 2,000 lays out 100 rows, yet sorts and searches them all", async () => {
    const many = Array.from({ length: 2000 }, (_, at) => samples.submission(`s${at + 1}`));
    writeFileSync(join(dir, "large.html"), classPage(samples.classOf(many)));
    await open("large.html");
    await press("Student");
    await press("Student");
    expect(await names()).toEqual(
      many
        .slice(-100)
        .reverse()
        .map(({ id }) => id),
    );
    await press("Show more");
    expect(await page.locator("#shown").textContent()).toBe("2000 of 2000, the first 500 shown");
    await page.getByRole("searchbox").fill("s1234");
    expect(await names()).toEqual(["s1234"]);
  });

  test("a replay steps by keyboard, and prints every frame", async () => {
    await open("students/wrong.html");
    const frames = () => page.locator(".frame:visible > p").allTextContents();
    expect(await frames()).toEqual(["Frame 1"]);
    await page.getByRole("button", { name: "Next" }).focus();
    for (const key of ["Enter", "Enter", "Enter"]) await page.keyboard.press(key);
    expect(await frames()).toEqual(["Frame 3"]);
    await page.getByRole("slider").press("ArrowLeft");
    expect(await frames()).toEqual(["Frame 2"]);
    await page.emulateMedia({ media: "print" });
    expect(await frames()).toHaveLength(3);
    await page.emulateMedia({ media: null });
  });

  test("fish come in three sizes, other labels are tiles, and the example can be saved", async () => {
    await open("students/wrong.html");
    const width = async (label: string) =>
      (await page.locator(".fish", { hasText: label }).first().locator("svg").boundingBox())!.width;
    expect(await width("L")).toBeGreaterThan(await width("M"));
    expect(await width("M")).toBeGreaterThan(await width("S"));
    expect(await page.locator(".tile:visible").allTextContents()).toEqual(["1", "2", "P"]);
    expect(await page.locator(".marked").allTextContents()).toEqual(["L (marked)", "L (marked)"]);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator("a[download]").click(),
    ]);
    expect(download.suggestedFilename()).toBe("eat-order.json");
    expect(readFileSync(await download.path(), "utf8")).toBe('{"layout":".S/SL"}');
  });

  test("a compiler error leads to its line", async () => {
    await open("students/unbuilt.html");
    await page.getByRole("link", { name: "BigFishGame.java, line 2" }).last().click();
    expect(await page.locator(":target").innerText()).toBe("\tint size = 3\n");
  });

  test("a page opens with what to mend first, and its replay at the wrong turn", async () => {
    await open("watched.html");
    expect(await page.locator("main > :first-child").innerText()).toBe(
      "Start with eat-order. Once it is mended, growth can be checked too.",
    );
    expect(await page.locator(".frame:visible > p").allTextContents()).toEqual(["Turn 42"]);
    expect(await page.locator("output").textContent()).toBe("42 of 60");
  });

  test("a place leads to its line, whose labels say how sure it is and lead back", async () => {
    await open("watched.html");
    expect(await page.locator(".labels a").allTextContents()).toEqual([
      "eat-order: proved",
      "eat-order: likely",
      "swim: likely",
      "eat-order: likely",
      "swim: likely",
    ]);
    await page.getByRole("link", { name: "BigFishGame.java, line 8" }).click();
    expect(await page.locator(":target").innerText()).toContain("isWater");
    await page.locator(":target + .labels a").click();
    expect(await page.locator(":target .message").innerText()).toBe(
      "Your L swam right, and should have swum down.",
    );
  });

  test("rules that fail alike share a card, which a link to any of them finds", async () => {
    await open("noSimulation.html");
    expect(await page.locator(".message").count()).toBe(1);
    expect(await page.locator("article:has(#rule-swim) h3").innerText()).toMatch(/3 rules\s+0\/60/);
  });

  test("students' text stays text, and no page is wider than a phone", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open("index.html");
    expect(await page.locator("script, img").count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.locator("#marks").getByRole("link", { name: "<script>alert(1)</script>" }).click();
    expect(await page.locator("h1").textContent()).toContain('<img src=x onerror="alert(1)">]]><ESC>[31m');
    expect(await page.locator("script, img").count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("a real XML parser reads the JUnit report", async () => {
    await page.goto("about:blank");
    const outcomes = await page.evaluate(
      (reports) =>
        reports.map((xml) => {
          const parsed = new DOMParser().parseFromString(xml, "text/xml");
          return [...parsed.querySelectorAll("parsererror, testcase > *")]
            .map(({ tagName }) => tagName)
            .join();
        }),
      samples.everyone.map((feedback) => junit(feedback).stdout),
    );
    expect(outcomes).toEqual([
      "",
      "failure",
      "failure,skipped,skipped,skipped,skipped",
      "skipped,failure",
      "error",
      "failure,failure,failure,failure,failure",
    ]);
  });
});
