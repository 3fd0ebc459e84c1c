// Playing: moves, the timer, shapes, and a server that comes and goes.
import assert from "node:assert/strict";
import { linkTo, press, sees, tile, tilesOf } from "../browser.js";
import { ALONE, NEAR, game, paste, play, solutionOf } from "./common.js";

play("a shuffled game is played to the end by clicks, and its result kept", "", async (page) => {
  const moves = solutionOf(await tilesOf(page));
  await press(page, "Start");
  for (const number of moves) await tile(page, number).click();
  await sees(page, "#message", new RegExp(`Solved in ${moves.length} move.*new best.*the fewest possible`));
  await sees(page, "#start", "Start");
  await page.reload();
  await sees(page, "#best", `· ${moves.length}`);
});

play("a click elsewhere does nothing", NEAR, async (page) => {
  for (const number of [5, 8, 1]) await tile(page, number).click({ force: true });
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  await sees(page, "#start", "Start");
});

play("the timer runs only in play, and a pause hides the board", NEAR, async (page) => {
  await page.clock.install();
  await page.reload();
  await sees(page, "#message", "Press Start");
  const minutesAfter = async (wait) => {
    await page.clock.fastForward(wait);
    await page.clock.runFor(300);
    return (await page.textContent("#time")).split(":")[0];
  };
  assert.equal(await minutesAfter("10:00"), "0");
  await press(page, "Start");
  assert.equal(await minutesAfter("02:00"), "2");
  await press(page, "Pause");
  assert.equal(await page.locator("#board .tile:visible").count(), 0);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await minutesAfter("10:00"), "2");
  await press(page, "Resume");
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  for (const number of [7, 8]) await tile(page, number).click();
  assert.equal(await minutesAfter("10:00"), "2");
}, ALONE);

play("restart shuffles and starts again", linkTo("4x4", "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15"), async (page) => {
  await tile(page, 13).click();
  await sees(page, "#moves", "1");
  await press(page, "Restart");
  await sees(page, "#moves", "0");
  await sees(page, "#start", "Pause");
  const tiles = await tilesOf(page);
  assert.notDeepEqual(tiles.slice(0, 12), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  const copy = await game.open(new URL(page.url()).hash);
  assert.deepEqual(await tilesOf(copy), tiles);
  await copy.close();
});

play("keys, undo and a detour", NEAR, async (page) => {
  await page.getByLabel("Show the fewest moves left").check();
  await page.keyboard.press("ArrowDown");
  await sees(page, "#advice", "Fewest moves left: 3.");
  await page.keyboard.press("u");
  await sees(page, "#moves", "0");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await sees(page, "#message", /Solved in 4 moves.*The fewest possible is 2, so you took 2 more/);
});

play("a line slides at once on request", NEAR, async (page) => {
  await page.getByLabel("Slide several tiles").check();
  await tile(page, 1).click();
  assert.deepEqual(await tilesOf(page), [0, 2, 3, 1, 5, 6, 4, 7, 8]);
  await press(page, "Undo");
  await tile(page, 8).click();
  await sees(page, "#message", "Solved in 2 moves");
});

play("arrows scroll the page, unless the focus is on the game", NEAR, async (page) => {
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
  await page.locator("#deal").press("ArrowLeft");
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  await sees(page, "#start", "Start");
  await page.locator("#board").press("ArrowLeft");
  await sees(page, "#moves", "1");
});

play("a wall stops a slide", "#shape=4x4:walls=5&board=1-2-3-4-5-0-7-8-9-6-11-12-13-10-14", async (page) => {
  assert.equal(await page.locator("#board .wall").count(), 1);
  await page.locator("#slide-lines").check();
  await tile(page, 5).click({ force: true });
  for (const number of [6, 10, 14]) await tile(page, number).click();
  await sees(page, "#message", /Solved in 3 moves.*the fewest possible/);
});

play("on a torus a tile slides round the edge", "#shape=3x3:torus&board=1-2-0-4-5-6-7-8-3", async (page) => {
  await press(page, "Take the game's board");
  await sees(page, "#blocks", "have an odd cycle");
  await tile(page, 3).click();
  await sees(page, "#message", /Solved in 1 move.*the fewest possible/);
});

play("only the edges that wrap are dashed", "", async (page) => {
  for (const [shape, sides] of [["2x3:torus", "none dashed"], ["3x2:torus", "dashed none"], ["3x3:torus", "dashed"], ["3x3", "none"]]) {
    await page.goto(`${game.url}#shape=${shape}`);
    await page.waitForURL(/board=/);
    assert.equal(await page.locator("#board .layer").evaluate((frame) => getComputedStyle(frame, "::before").borderStyle), sides);
  }
});

play("P leaves a won game alone", NEAR, async (page) => {
  for (const number of [7, 8]) await tile(page, number).click();
  const questions = [];
  page.on("request", (request) => questions.push(request.url().split("/").at(-1)));
  await page.keyboard.press("p");
  await press(page, "Deal 1,000 boards");
  await sees(page, "#dealt", "unsolvable");
  assert.deepEqual(questions.filter((question) => question !== "solve"), ["naive"]);
  await press(page, "Start");
  await sees(page, "#start", "Pause");
});

play("no report of the server's absence outlasts it", NEAR, async (page) => {
  await page.context().setOffline(true);
  for (const name of ["Restart", "Hint", "Deal 1,000 boards"]) await press(page, name);
  await paste(page, "2 1/3 0");
  const reports = ["#message", "#advice", "#dealt", "#paste-error"];
  for (const id of reports) await sees(page, id, "does not answer");
  await page.context().setOffline(false);
  for (const id of reports) await page.locator(`${id}:empty`).waitFor({ state: "attached" });
  await sees(page, "#verdict", "Unsolvable");
  await page.context().setOffline(true);
  for (const number of [7, 8]) await tile(page, number).click();
  await sees(page, "#message", "The optimum is unknown");
  await page.context().setOffline(false);
  await sees(page, "#message", /Solved in 2 moves.*That is the fewest possible/);
}, ALONE);
