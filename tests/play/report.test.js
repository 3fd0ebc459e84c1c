// The report of a study. A study is slow, so this reads the one that cli/test_slow_study.py leaves in $STUDY_RESULTS.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.js";

const PHONE = { width: 390, height: 800 };
const DESKTOP = { width: 1280, height: 800 };

let browser;
let page;
before(async () => {
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.goto(pathToFileURL(join(process.env.STUDY_RESULTS, "report.html")).href);
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
});
after(() => browser.close());

test("on a phone the figures' text is drawn large, on the screen and clear of other text", async () => {
  await page.setViewportSize(PHONE);
  const sizes = await page.locator("figure :is(text, tspan, li)").evaluateAll((all) =>
    all.map((text) => parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1)),
  );
  assert.ok(sizes.length > 0 && Math.min(...sizes) >= 11, `the least size is ${Math.min(...sizes)} px`);
  const boxes = await page.locator("figure :is(text, li, figcaption)").evaluateAll((all) =>
    all.map((text) => ({ text: text.textContent, ...text.getBoundingClientRect().toJSON() })),
  );
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const box of boxes) {
    assert.ok(box.left >= 0 && box.right <= PHONE.width, `${box.text} is cut off`);
    assert.deepEqual(boxes.filter((other) => meet(box, other)), [box]);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test("exactly the tables that hide columns say so", async () => {
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const tables = await page.locator(".scroll").evaluateAll((all) =>
      all.map((frame) => ({
        hides: frame.scrollWidth > frame.clientWidth,
        says: frame.querySelector(".more").offsetHeight >= 16,
      })),
    );
    assert.equal(tables.some(({ hides }) => hides), viewport === PHONE);
    assert.deepEqual(tables.map(({ says }) => says), tables.map(({ hides }) => hides));
  }
});

test("the names in solvers and rules are explained", async () => {
  const explained = await page.locator("dt, dfn").allTextContents();
  const solvers = await page.locator("table:has(th:text-is('solver')) td:first-child").allTextContents();
  const rules = await page.locator("table:has(th:text-is('counterexample')) td:nth-child(2)").allTextContents();
  const names = new Set([...solvers, ...rules, "zero-aware"].join(" ").match(/[a-z_-]+/g));
  assert.ok(names.has("bae") && names.has("swaps"));
  assert.deepEqual([...names].filter((name) => !explained.includes(name)), ["even"]);
});

test("each part links to its data", async () => {
  const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.href));
  assert.equal(new Set(links).size, await page.locator("h2").count());
  for (const link of links) assert.ok(link.endsWith(".csv") && existsSync(new URL(link)), link);
});
