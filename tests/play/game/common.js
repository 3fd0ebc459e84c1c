// The one server and browser that all tests of the game share, and the boards that they start from.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { linkTo, press, startGame } from "../browser.js";

export const NEAR = linkTo("3x3", "1 2 3/4 5 6/0 7 8");
export const FAR = linkTo("3x3", "3 0 2/5 8 1/6 4 7");
export const TORUS = linkTo("3x3:torus", "0 1 2/3 4 5/6 7 8");

/** The settings of a test that changes its context. */
export const ALONE = {};

export let game;
before(async () => (game = await startGame("--time-limit", "1")));
after(() => game.stop());

/** A test on a page of its own, which must raise no error. */
export function play(name, link, body, settings) {
  test(name, async () => {
    const page = await game.open(link, settings);
    try {
      await body(page);
      assert.deepEqual(page.problems, []);
    } finally {
      await page.close();
    }
  });
}

export async function paste(page, text) {
  await page.getByLabel("Paste a board").fill(text);
  await press(page, "Explain");
}

export function solutionOf(tiles) {
  const words = ["solve", tiles.join(" "), "--moves", "numbers", "--heuristic", "manhattan", "--format", "json"];
  return JSON.parse(execFileSync(process.env.TAQUIN, words))[0].moves.split(" ");
}
