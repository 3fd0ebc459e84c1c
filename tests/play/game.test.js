import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { linkTo, press, sees, startGame, tile, tilesOf } from "./browser.js";

const NEAR = linkTo("3x3", "1 2 3/4 5 6/0 7 8");

let game;
before(async () => (game = await startGame("--time-limit", "1")));
after(() => game.stop());

function play(name, link, body, settings) {
  test(name, async () => {
    const page = await game.open(link, settings);
    await body(page);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}

async function paste(page, text) {
  await page.getByLabel("Paste a board").fill(text);
  await press(page, "Explain");
}

function solutionOf(tiles) {
  const words = ["solve", tiles.join(" "), "--moves", "numbers", "--heuristic", "manhattan", "--format", "json"];
  return JSON.parse(execFileSync(process.env.TAQUIN, words))[0].moves.split(" ");
}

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
  await press(page, "Start");
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  for (const number of [7, 8]) await tile(page, number).click();
  assert.equal(await minutesAfter("10:00"), "2");
});

play("restart shuffles and starts again", linkTo("4x4", "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15"), async (page) => {
  await tile(page, 13).click();
  await sees(page, "#moves", "1");
  await press(page, "Restart");
  await sees(page, "#moves", "0");
  await sees(page, "#start", "Pause");
  const tiles = await tilesOf(page);
  assert.notDeepEqual(tiles.slice(0, 12), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  assert.deepEqual(await tilesOf(await game.open(new URL(page.url()).hash)), tiles);
});

play("hints lead to the goal in the fewest moves", linkTo("3x3", "3 0 2/5 8 1/6 4 7"), async (page) => {
  for (let left = 25; left > 0; left -= 1) {
    await press(page, "Hint");
    await sees(page, "#advice", `Fewest moves left: ${left}.`);
    await page.locator("#board .marked").click();
  }
  await sees(page, "#message", /Solved in 25 moves.*with help.*That is the fewest possible/);
  await sees(page, "#best", "–");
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

play("a cube marks its movable tiles, and its solution can be watched", "", async (page) => {
  await page.getByLabel("Kind").selectOption("2x2x2");
  await page.locator("#board.cube").waitFor();
  assert.equal(await page.locator("#board .layer").count(), 2);
  assert.equal(await page.locator("#board .movable").count(), 3);
  await press(page, "Watch");
  await sees(page, "#message", "That is the fewest possible");
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 7, 0]);
});

play("the game goes on during a slow search, which says that it proved nothing", "", async (page) => {
  await page.getByLabel("Rows").selectOption("8");
  await page.getByLabel("Columns").selectOption("7");
  await tile(page, 55).waitFor();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/solve", async (route) => route.continue(await held));
  await page.getByLabel("Show the fewest moves left").check();
  await page.locator("#board .movable").first().click();
  await sees(page, "#moves", "1");
  await sees(page, "#advice", "Thinking");
  release();
  await sees(page, "#advice", "not proved optimal");
  await press(page, "Step");
  await sees(page, "#moves", "2");
});

/** Answers the first search with a plan for NEAR that has a detour. Later searches wait for the returned call. */
async function misleadCoach(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/solve", async (route) => route.continue(await held));
  const json = { status: "solved", moves: "UUDDRR", lower_bound: 2 };
  await page.route("**/api/solve", (route) => route.fulfill({ json }), { times: 1 });
  return release;
}

play("the coach searches again while its plan is followed, and hints do not wait for that", NEAR, async (page) => {
  const release = await misleadCoach(page);
  await press(page, "Step");
  await sees(page, "#moves", "1");
  await press(page, "Hint");
  await sees(page, "#advice", /Slide tile 1 .* 5 moves left, not proved optimal/);
  release();
  await sees(page, "#advice", /Slide tile 4 .* Fewest moves left: 3\.$/);
  await sees(page, "#board .marked", "4");
  for (const number of [4, 7, 8]) await tile(page, number).click();
  await sees(page, "#message", /Solved in 4 moves.*That beats the solver's first try of 6; it takes at least 2/);
});

play("the last move is known to be the fewest, even before a search ends", NEAR, async (page) => {
  await misleadCoach(page);
  for (const moves of "12345") {
    await press(page, "Step");
    await sees(page, "#moves", moves);
  }
  await sees(page, "#advice", /^Fewest moves left: 1\.$/);
});

for (const viewport of [{ width: 1280, height: 800 }, { width: 390, height: 664 }]) {
  play(`at ${viewport.width} px a hint is in sight and moves nothing`, NEAR, async (page) => {
    await misleadCoach(page);
    const places = () => Promise.all(["#board", "#start", "#hint"].map((id) => page.locator(id).boundingBox()));
    const before = await places();
    await press(page, "Step");
    await sees(page, "#moves", "1");
    await press(page, "Hint");
    await sees(page, "#advice", /Slide tile.*not proved optimal.*Thinking/);
    assert.deepEqual(await places(), before);
    for (const id of ["#board", "#advice", "#hint"]) {
      const { y, height } = await page.locator(id).boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${id} spans ${y} to ${y + height}`);
    }
  }, { viewport });
}

play("arrows scroll the page, unless the focus is on the game", NEAR, async (page) => {
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
  await page.locator("#deal").press("ArrowLeft");
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  await sees(page, "#start", "Start");
  await page.locator("#board").press("ArrowLeft");
  await sees(page, "#moves", "1");
});

play("a pause hides the game's board in the explanation, and no other", NEAR, async (page) => {
  const shown = () => page.locator("#sample .tile:visible").count();
  await press(page, "Start");
  await press(page, "Pause");
  assert.equal(await shown(), 9);
  await press(page, "Start");
  await tile(page, 4).click();
  await press(page, "Take the game's board");
  await sees(page, "#distance", "1 row, 2 columns");
  await tile(page, 5).click();
  await press(page, "Pause");
  assert.equal(await shown(), 0);
  await press(page, "Start");
  assert.equal(await shown(), 9);
});

play("impatient clicks make one move, and old games do not hold up the coach", "#shape=5x5", async (page) => {
  await page.getByLabel("Show the fewest moves left").check();
  for (let restarts = 0; restarts < 12; restarts += 1) {
    const asked = page.waitForRequest("**/api/solve");
    await press(page, "Restart");
    await asked;
  }
  const before = await tilesOf(page);
  await page.evaluate(() => [1, 2, 3].forEach(() => document.getElementById("step").click()));
  await sees(page, "#advice", /moves left/);
  const moved = (await tilesOf(page)).filter((number, cell) => number !== 0 && number !== before[cell]);
  assert.equal(await page.textContent("#moves"), String(moved.length));
});

play("an exchange changes the verdict", "", async (page) => {
  await paste(page, "3,,2\n5,8,1\n6,4,7");
  await sees(page, "#inversions", "10");
  await sees(page, "#distance", "2 rows, 1 column");
  for (const number of [4, 7]) await tile(page, number, "#sample").click();
  await sees(page, "#verdict", "Unsolvable");
  await sees(page, "#reason", "11 is odd");
  await press(page, "Deal 1,000 boards");
  await sees(page, "#dealt", /^[45]\d\d of 1,000 3x3 boards/);
});

play("a bad pasted board is named, as text", "", async (page) => {
  await paste(page, "1 2 3\n4 <b>5 6\n7 8 0");
  await sees(page, "#paste-error", "'<b>5' is not a tile's number");
  assert.equal(await page.locator("b").count(), 0);
});

play("no number of a pasted board is taken for an id or a length", "", async (page) => {
  await paste(page, "1 2 3 4 5 6 7 8 9 0");
  await sees(page, "#paste-error", /10 cells could be 2x5.*put each row on a line of its own$/);
  await paste(page, "3 0 2 5 8 1 6 4 7 7");
  await sees(page, "#paste-error", /10 cells/);
  assert.equal(await page.getByRole("button", { name: "Play this board" }).isEnabled(), false);
});

play("after a broken paste there is no board to play", NEAR, async (page) => {
  await paste(page, "3 0 2/5 8 1/6 4 7");
  await sees(page, "#inversions", "10");
  await paste(page, "1 2 3/4 5");
  await sees(page, "#verdict", "No verdict");
  await page.locator("#play-sample").click({ force: true });
  assert.deepEqual(await tilesOf(page), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  await paste(page, "1 2/0 3");
  await sees(page, "#verdict", "Solvable");
  await press(page, "Play this board");
  assert.deepEqual(await tilesOf(page), [1, 2, 0, 3]);
});

play("a notice on how a paste was read is shown as text, until the next paste", NEAR, async (page) => {
  await sees(page, "#verdict", "Solvable");
  await page.route("**/api/check", async (route) => {
    const answer = await (await route.fetch()).json();
    const notice = answer.solvable ? "text:1: <b>7</b> is an id; --columns decides" : undefined;
    await route.fulfill({ json: { ...answer, notice } });
  });
  await paste(page, "1 2/0 3");
  await sees(page, "#paste-notice", /line 1: <b>7<\/b> is an id$/);
  await paste(page, "2 1 3/4 5 6/7 8 0");
  await sees(page, "#verdict", "Unsolvable");
  assert.equal(await page.textContent("#paste-notice"), "");
});

play("a link to an unsolvable board is never played", linkTo("3x3", "2 1 3/4 5 6/7 8 0"), async (page) => {
  await sees(page, "#message", "it is unsolvable");
  await sees(page, "#verdict", "Unsolvable");
  assert.ok(solutionOf(await tilesOf(page)).length > 0);
});

const PHONE = { viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true };
play("taps and swipes work on a phone, and nothing overflows", NEAR, async (page) => {
  await tile(page, 7).tap();
  const { x, y } = await tile(page, 8).boundingBox();
  const input = await page.context().newCDPSession(page);
  for (const [type, offset] of [["touchStart", 70], ["touchMove", 10], ["touchEnd"]]) {
    await input.send("Input.dispatchTouchEvent", { type, touchPoints: offset ? [{ x: x + offset, y: y + 30 }] : [] });
  }
  await sees(page, "#message", "Solved in 2 moves");
  await page.getByLabel("Kind").selectOption("3x3x3");
  await tile(page, 26).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
}, PHONE);

play("a wall stops a slide", "#shape=4x4:walls=5&board=1-2-3-4-5-0-7-8-9-6-11-12-13-10-14", async (page) => {
  assert.equal(await page.locator("#board .wall").count(), 1);
  await page.locator("#slide-lines").check();
  await tile(page, 5).click({ force: true });
  for (const number of [6, 10, 14]) await tile(page, number).click();
  await sees(page, "#message", /Solved in 3 moves.*the fewest possible/);
});

play("on a torus a tile slides round the edge", "#shape=3x3:torus&board=1-2-0-4-5-6-7-8-3", async (page) => {
  await press(page, "Take the game's board");
  await sees(page, "#reason", "odd cycle");
  await tile(page, 3).click();
  await sees(page, "#message", /Solved in 1 move.*the fewest possible/);
});
