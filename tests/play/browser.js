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
  return {
    url,
    async open(link = "", settings = {}) {
      const page = await browser.newPage(settings);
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

export const tilesOf = (page) =>
  page.locator("#board .tile").evaluateAll((buttons) =>
    buttons.sort((a, b) => a.dataset.cell - b.dataset.cell).map((button) => Number(button.textContent)),
  );
