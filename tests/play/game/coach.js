// The coach: hints, Step and Watch, and searches that are slow or not optimal.
import assert from "node:assert/strict";
import { press, sees, tile, tilesOf } from "../browser.js";
import { ALONE, FAR, NEAR, play } from "./common.js";

/** Searches wait for the returned call. */
async function holdSearches(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/solve", async (route) => route.continue(await held));
  return release;
}

play("hints lead to the goal in the fewest moves", FAR, async (page) => {
  for (let left = 25; left > 0; left -= 1) {
    await press(page, "Hint");
    await sees(page, "#advice", `Fewest moves left: ${left}.`);
    await page.locator("#board .marked").click();
  }
  await sees(page, "#message", /Solved in 25 moves.*with help.*That is the fewest possible/);
  await sees(page, "#best", "–");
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
  const release = await holdSearches(page);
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
  const release = await holdSearches(page);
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

play("old games do not hold up the coach", "#shape=5x5", async (page) => {
  await page.getByLabel("Show the fewest moves left").check();
  for (let restarts = 0; restarts < 12; restarts += 1) {
    const asked = page.waitForRequest("**/api/solve");
    await press(page, "Restart");
    await asked;
  }
  await press(page, "Step");
  await sees(page, "#moves", "1");
});

/** From now on the page's timers run only when the test says so. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

play("Watch keeps its pace whatever is clicked", FAR, async (page) => {
  await stopClock(page);
  await press(page, "Watch");
  await sees(page, "#moves", "1");
  for (let clicks = 0; clicks < 5; clicks += 1) await page.getByLabel("Show the fewest moves left").click();
  await page.clock.runFor(3 * 280 + 100);
  assert.equal(await page.textContent("#moves"), "4");
  await press(page, "Stop");
  await page.clock.runFor(5000);
  assert.equal(await page.textContent("#moves"), "4");
}, ALONE);

play("each Step that is pressed while the coach thinks makes a move, and a hint follows them", FAR, async (page) => {
  const release = await holdSearches(page);
  for (const name of ["Step", "Step", "Step", "Hint"]) await press(page, name);
  release();
  await sees(page, "#advice", /Slide tile .* Fewest moves left: 22\./);
  assert.equal(await page.textContent("#moves"), "3");
});

play("the player's own move cancels the steps that wait", FAR, async (page) => {
  const release = await holdSearches(page);
  await page.getByLabel("Show the fewest moves left").check();
  await press(page, "Step");
  await tile(page, 3).click();
  release();
  await sees(page, "#advice", "Fewest moves left");
  assert.equal(await page.textContent("#moves"), "1");
});

play("the coach waits for a busy solver", NEAR, async (page) => {
  await page.route("**/api/solve", (route) => route.fulfill({ status: 429, json: { error: "busy" } }), { times: 2 });
  await press(page, "Hint");
  await sees(page, "#advice", "Slide tile 7");
});
