import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execaSync } from "execa";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import type { Results } from "../../grade/results.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { junit } from "../formats/junit.js";
import * as samples from "../testing/sample-results.js";
import { writeClassPage, writeStudentReports } from "../write-reports.js";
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
  const writeClass = async (file: string, results: Results) =>
    writeFileSync(join(dir, file), await classPage(results, async () => samples.wrong));
  /** Whether nothing covers it, and it is on the screen. */
  const inSight = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { x, y, width } = element.getClientRects()[0]!;
        return element.contains(document.elementFromPoint(x + width / 2, y + 2));
      });

  beforeAll(async () => {
    const results = samples.classOf(
      samples.everyone.map(({ result }) => result),
      [samples.hostile],
    );
    for (const feedback of samples.everyone) await writeStudentReports(dir, feedback);
    await writeClassPage(dir, results, async (id) =>
      samples.everyone.find(({ result }) => result.id === id)!,
    );
    for (const name of ["watched", "noSimulation"] as const)
      writeFileSync(join(dir, `${name}.html`), studentPage(samples[name]));
    const many = Array.from({ length: 300 }, (_, at) =>
      samples.submission(`s${at}`, at % 2 ? { "eat-order": samples.topFirst } : {}, {
        fileName: "wrong",
        reviewReasons: at < 9 ? [`Cause ${at}.`] : [],
      }),
    );
    await writeClass("long.html", samples.classOf(many));
    browser = await chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
    page = await browser.newPage();
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  });
  afterEach(async () => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.emulateMedia({ media: null, colorScheme: null });
    await page.goto("about:blank");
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

  test("a rule or a flag is matched exactly, and a name without its accents", async () => {
    const renamed = JSON.stringify(
      samples.classOf([
        samples.submission("Zoë Slater", { growth: {} }),
        samples.submission("Christopher Łøß", { swim: {} }, { late: true }),
      ]),
    )
      .replaceAll('"growth"', '"legal-moves"')
      .replaceAll('"swim"', '"illegal-moves"')
      .replaceAll('"finishes"', '"stop"');
    await writeClass("search.html", JSON.parse(renamed));
    await open("search.html");
    for (const [words, ...found] of [
      ["legal-moves", "Zoë Slater"],
      ["stop"],
      ["Late", "Christopher Łøß"],
      ["slat, ZOE", "Zoë Slater"],
      ["loss", "Christopher Łøß"],
    ]) {
      await page.getByRole("searchbox").fill(words!);
      expect(await names()).toEqual(found);
    }
    await page.getByRole("searchbox").clear();
    await page.getByRole("combobox").selectOption("legal-moves (1)");
    expect(await names()).toEqual(["Zoë Slater"]);
  });

  test.each([1366, 390])("Back finds the class as it was, at a width of %i", async (width) => {
    await page.setViewportSize({ width, height: 768 });
    await open("long.html");
    await page.getByText("Who has it").click();
    await page.getByRole("searchbox").fill("s");
    await page.getByRole("combobox").selectOption("eat-order");
    for (const name of ["Student", "Student", "Show more"]) await press(name);
    const before = await names();
    await page.locator('#marks a:text-is("s41")').click();
    await page.waitForURL(/wrong/);
    await page.goBack();
    expect(await names()).toEqual(before);
    expect([before.length, before[0]]).toEqual([150, "s299"]);
    expect(await page.getByRole("searchbox").inputValue()).toBe("s");
    expect(await page.getByRole("combobox").inputValue()).toBe("eat-order");
    expect(await page.locator(".who a").first().isVisible()).toBe(true);
    await expect.poll(() => inSight('#marks a:text-is("s41")')).toBe(true);
  });

  test("Back finds a replay at the frame that its slider shows", async () => {
    await open("watched.html");
    await press("Next");
    await open("index.html");
    await page.goBack();
    await expect.poll(() => page.locator(".frame:visible > p").allTextContents()).toEqual(["Turn 43"]);
    expect(await page.getByRole("slider").inputValue()).toBe("43");
  });

  test.each([1366, 900, 390])("the headings stay, and hide no focus, at a width of %i", async (width) => {
    await page.setViewportSize({ width, height: 500 });
    await open("long.html");
    await page.locator("#marks a").last().focus();
    await page.locator("footer").scrollIntoViewIfNeeded();
    expect(await inSight("#marks thead button")).toBe(true);
    for (let step = 0; step < 16; step++) {
      await page.keyboard.press("Shift+Tab");
      expect(await inSight(":focus")).toBe(true);
    }
  });

  test("the review list shows everyone, with the cause", async () => {
    await open("long.html");
    expect(await page.locator("p.item:visible").allTextContents()).toEqual(
      Array.from({ length: 9 }, (_, at) => `s${at} Cause ${at}.`),
    );
  });

  test("a fault's example fills the screen, with no name", async () => {
    await open("long.html");
    expect(await page.locator(".fault").innerText()).not.toMatch(/s\d|wrong/);
    await press("Show in class");
    await page.locator(":fullscreen").waitFor();
    expect(await page.locator(":fullscreen figcaption").allTextContents()).toEqual([
      "BEGINNING",
      "expected END",
      "your END",
    ]);
    await page.evaluate(() => document.exitFullscreen());
  });

  test.each(["index.html", "watched.html"])(
    "%s is legible in both themes, and prints light",
    async (file) => {
      await open(file);
      // The lightness of the page, and the least contrast of any text with the nearest background behind it.
      const measure = () =>
        page.evaluate(() => {
          const light = (colour: string): number => {
            const [r, g, b] = colour
              .match(/\d+/g)!
              .map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r! + 0.7152 * g! + 0.0722 * b! + 0.05;
          };
          const behind = (element: Element): number => {
            const { backgroundColor, fill } = getComputedStyle(element);
            if (element.matches(".fish")) return light(fill);
            return backgroundColor.startsWith("rgba")
              ? behind(element.parentElement!)
              : light(backgroundColor);
          };
          const contrasts = [...document.body.querySelectorAll("*")]
            .filter((element) => element.checkVisibility() && element.lastChild instanceof Text)
            .map((element) => light(getComputedStyle(element).color) / behind(element));
          return {
            dark: behind(document.body) < 0.2,
            least: Math.min(...contrasts.map((one) => Math.max(one, 1 / one))),
          };
        });
      for (const [media, colorScheme, dark] of [
        ["screen", "light", false],
        ["screen", "dark", true],
        ["print", "dark", false],
      ] as const) {
        await page.emulateMedia({ media, colorScheme });
        const seen = await measure();
        expect(seen.dark).toBe(dark);
        expect(seen.least).toBeGreaterThan(4.5);
      }
    },
  );

  test("in print, the table has every row, and headings that are no buttons, so that they repeat", async () => {
    await open("long.html");
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await names()).toHaveLength(300);
    const boxes = await page
      .locator("#marks button")
      .evaluateAll((all) => all.flatMap((one) => [...one.getClientRects()]).length);
    expect(boxes).toBe(0);
    expect(await page.locator("#marks thead").innerText()).toContain("eat-order");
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
    await writeClass("large.html", samples.classOf(many));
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
    expect(await page.locator("#shown").textContent()).toBe("2,000 of 2,000, the first 500 shown");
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
