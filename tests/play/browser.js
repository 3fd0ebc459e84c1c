// Starts the program and a browser, and reads the page as a player would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const launchBrowser = () => chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });

export async function startGame(...options) {
  const cache = mkdtempSync(join(tmpdir(), "taquin-"));
  const server = spawn(process.env.TAQUIN, ["play", "--port", "0", "--quiet", "--cache", cache, ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  const browser = await launchBrowser();
  // A tab costs far less than a context, whose window this idle page keeps open.
  const shared = await browser.newContext();
  const storage = await shared.newCDPSession(await shared.newPage());
  return {
    url,
    /** With settings, even none, the page has a context of its own, as a mock clock or going offline needs. */
    async open(link = "", settings = undefined) {
      await storage.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "local_storage" });
      const page = await (settings ? browser.newPage(settings) : shared.newPage());
      page.problems = [];
      page.on("pageerror", (error) => page.problems.push(error.message));
      await page.goto(url + link);
      await page.locator("#message:not(:empty)").waitFor();
      return page;
    },
    async stop() {
      await browser.close();
      server.kill("SIGINT");
      await once(server, "exit");
      rmSync(cache, { recursive: true });
    },
  };
}

export const linkTo = (shape, board) => `#shape=${shape}&board=${board.replaceAll(/\D+/g, "-")}`;

export const tile = (page, number, board = "#board") =>
  page.locator(board).getByRole("button", { name: `Tile ${number},` });

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits until an element holds the text. */
export const sees = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();

/** Drags a finger from the middle of an element, by so many pixels. */
export async function swipe(target, across, down) {
  const page = target.page();
  await target.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const at = (share) => [{ x: x + width / 2 + share * across, y: y + height / 2 + share * down }];
  const input = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [["touchStart", at(0)], ["touchMove", at(0.5)], ["touchMove", at(1)], ["touchEnd", []]]) {
    await input.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export const tilesOf = (page) =>
  page.locator("#board .tile").evaluateAll((buttons) =>
    buttons.sort((a, b) => a.dataset.cell - b.dataset.cell).map((button) => Number(button.textContent)),
  );
