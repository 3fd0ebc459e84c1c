import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { linkTo, press, sees, startGame, swipe, tile, tilesOf } from "./browser.js";

const NEAR = linkTo("3x3", "1 2 3/4 5 6/0 7 8");
const FAR = linkTo("3x3", "3 0 2/5 8 1/6 4 7");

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

/** Searches wait for the returned call. */
async function holdSearches(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/solve", async (route) => route.continue(await held));
  return release;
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
  await press(page, "Resume");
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

play("hints lead to the goal in the fewest moves", FAR, async (page) => {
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
  await press(page, "Resume");
  await tile(page, 4).click();
  await press(page, "Take the game's board");
  await sees(page, "#distance", "1 row, 2 columns");
  await tile(page, 5).click();
  await press(page, "Pause");
  assert.equal(await shown(), 0);
  await press(page, "Resume");
  assert.equal(await shown(), 9);
});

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
  for (const number of [3, 2, 5, 8]) {
    await page.locator("#sample .tile", { hasText: String(number) }).click({ force: true });
  }
  assert.equal(await page.locator("#sample .tile", { hasText: "3" }).getAttribute("data-cell"), "0");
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
  await swipe(tile(page, 8), -60, 0);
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
  await sees(page, "#blocks", "have an odd cycle");
  await tile(page, 3).click();
  await sees(page, "#message", /Solved in 1 move.*the fewest possible/);
});

const TORUS = linkTo("3x3:torus", "0 1 2/3 4 5/6 7 8");

/** Does what moves one tile, and gives the box in which some of that tile shows, at each moment of its way. */
async function wayOf(page, number, move) {
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      Element.prototype.animate = animate;
      (window.way = animate.apply(this, values)).pause();
      return window.way;
    };
  });
  await move();
  return tile(page, number).evaluate((button) => {
    const moments = Array.from({ length: 41 }, (_, moment) => {
      window.way.currentTime = (window.way.effect.getTiming().duration * moment) / 40.01;
      const box = button.getBoundingClientRect();
      const [top = 0, right = top, bottom = top, left = right] = getComputedStyle(button).clipPath.match(/[\d.]+/g) ?? [];
      return {
        left: box.left + (box.width * left) / 100,
        right: box.right - (box.width * right) / 100,
        top: box.top + (box.height * top) / 100,
        bottom: box.bottom - (box.height * bottom) / 100,
      };
    });
    window.way.finish();
    return moments;
  });
}

async function assertTouchesNoOther(page, number, way) {
  const others = await page.locator("#board .tile:visible").evaluateAll(
    (buttons, own) => buttons.filter((it) => it.textContent !== own).map((it) => it.getBoundingClientRect().toJSON()),
    String(number),
  );
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(way.filter((box) => others.some((other) => meet(box, other))), []);
}

play("a swipe takes a tile out at each edge of a torus, and in at the opposite one", TORUS, async (page) => {
  const frame = await page.locator("#board .layer").boundingBox();
  for (const [number, across, down, after] of [
    [2, 1, 0, [2, 1, 0, 3, 4, 5, 6, 7, 8]],
    [8, 0, 1, [2, 1, 8, 3, 4, 5, 6, 7, 0]],
    [6, -1, 0, [2, 1, 8, 3, 4, 5, 0, 7, 6]],
    [2, 0, -1, [0, 1, 8, 3, 4, 5, 2, 7, 6]],
  ]) {
    const before = await tilesOf(page);
    await swipe(tile(page, number), -40 * across, -40 * down);
    assert.deepEqual(await tilesOf(page), before);
    const way = await wayOf(page, number, () => swipe(tile(page, number), 40 * across, 40 * down));
    assert.deepEqual(await tilesOf(page), after);
    await assertTouchesNoOther(page, number, way);
    const progress = way.map(({ left, right, top, bottom }) => across * (left + right) + down * (top + bottom));
    const steps = progress.slice(1).map((place, moment) => Math.sign(Math.round(place - progress[moment])));
    assert.match(steps.filter(Boolean).join(" "), /^(1 )+-1( 1)+$/);
    assert.ok(way.every(({ left, right }) => left >= frame.x && right <= frame.x + frame.width));
    assert.ok(way.every(({ top, bottom }) => top >= frame.y && bottom <= frame.y + frame.height));
  }
}, PHONE);

play("a line of a torus slides the way that it is swiped", linkTo("3x4:torus", "0 1 2 3/4 5 6 7/8 9 10 11"), async (page) => {
  await page.getByLabel("Slide several tiles").check();
  for (const [number, across, row] of [[2, 40, [3, 1, 0, 2]], [2, 0, [3, 1, 2, 0]], [3, 40, [0, 3, 1, 2]]]) {
    await (across ? swipe(tile(page, number), across, 0) : tile(page, number).click());
    assert.deepEqual((await tilesOf(page)).slice(0, 4), row);
  }
  await press(page, "Undo");
  assert.deepEqual((await tilesOf(page)).slice(0, 4), [3, 1, 2, 0]);
}, PHONE);

play("a tile passes through no other between layers", linkTo("2x2x2", "1 2 3 4 5 0 7 6"), async (page) => {
  const way = await wayOf(page, 2, () => swipe(tile(page, 2), 40, 0));
  assert.deepEqual(await tilesOf(page), [1, 0, 3, 4, 5, 2, 7, 6]);
  await assertTouchesNoOther(page, 2, way);
}, PHONE);

play("a browser shows a drawn tile at both edges of its torus, and not beyond", "", async (page) => {
  const words = ["draw", "0 1 2/3 4 5/6 7 8", "L", "--shape", "3x3:torus", "--animate"];
  await page.goto("about:blank");
  await page.setContent(execFileSync(process.env.TAQUIN, words).toString());
  const seen = await page.locator("svg").first().evaluate((picture) => {
    const { x, y, width } = picture.getBoundingClientRect();
    const face = [...picture.querySelectorAll("text")].find((text) => text.textContent === "2").parentNode;
    const columns = Array.from({ length: width }, (_, column) => column);
    picture.pauseAnimations();
    // Shortly before and after the middle of the move.
    return [1.5, 1.58].map((seconds) => {
      picture.setCurrentTime(seconds);
      const hits = columns.filter((column) => face.contains(document.elementFromPoint(x + column + 0.5, y + 34)));
      return [hits[0], hits.at(-1)];
    });
  });
  // The board spans 14 to 134, and a whole tile 36.
  const [[leavingFrom, leavingTo], [comingFrom, comingTo]] = seen;
  assert.ok(leavingFrom > 115 && Math.abs(leavingTo - 134) <= 1 && Math.abs(comingFrom - 14) <= 1 && comingTo < 33, String(seen));
});

play("a tap that follows a quick swipe is not lost", NEAR, async (page) => {
  for (let moves = 2; moves <= 30; moves += 2) {
    await swipe(tile(page, 7), -60, 0);
    await tile(page, 7).tap();
    await sees(page, "#moves", new RegExp(`^${moves}$`));
  }
}, PHONE);

play("no swipe on the board scrolls the page", NEAR, async (page) => {
  await swipe(tile(page, 6), 0, -120);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(page.locator("#coach-title"), 0, -120);
  await page.waitForFunction(() => scrollY > 0);
}, PHONE);

play("the page says how the game's shape works", TORUS, async (page) => {
  await sees(page, "#explain-title", "torus");
  assert.equal(await page.getByText("This torus joins").count(), 1);
  await sees(page, "#rules", "joins the top edge to the bottom and the left edge to the right:");
  for (const [shape, words] of [["2x3:torus", "joins the left edge to the right:"], ["4x4:walls=5", "is a wall"], ["2x2x2", "layers"]]) {
    await page.goto(`${game.url}#shape=${shape}`);
    await sees(page, "#rules", words);
  }
  await page.getByLabel("Kind").selectOption("Flat");
  await page.locator("#rules:empty").waitFor({ state: "attached" });
});

play("the sample follows the game's shape until it is touched", "#shape=2x3:torus", async (page) => {
  await sees(page, "#explain-title", "Why all 2×3 torus boards can be solved");
  await sees(page, "#blocks", "An odd cycle is a round trip");
  await page.goto(`${game.url}#shape=3x3:walls=4`);
  await sees(page, "#explain-title", "3×3 boards with these walls");
  assert.equal(await page.locator("#sample.numbered").count(), 0);
  for (const number of [1, 2]) await tile(page, number, "#sample").click();
  await sees(page, "#verdict", "Unsolvable");
  await page.goto(`${game.url}#shape=4x4`);
  await sees(page, "#sample-rules", "is a wall");
  await press(page, "Deal 1,000 boards");
  await sees(page, "#dealt", "3x3:walls=4");
  await sees(page, "#verdict", "Unsolvable");
});

play("only the edges that wrap are dashed", "", async (page) => {
  for (const [shape, sides] of [["2x3:torus", "none dashed"], ["3x2:torus", "dashed none"], ["3x3:torus", "dashed"], ["3x3", "none"]]) {
    await page.goto(`${game.url}#shape=${shape}`);
    await page.waitForURL(/board=/);
    assert.equal(await page.locator("#board .layer").evaluate((frame) => getComputedStyle(frame, "::before").borderStyle), sides);
  }
});

play("a walled board is explained by its own reason, and by no count that does not decide", "", async (page) => {
  await paste(page, "2 3 5/1 = 7/4 0 6");
  await sees(page, "#reason", /gives 2\s3\s5 \/ 1\s=\s7 \/ 4\s6\s0\. The ring reads .* turning can make .* is solvable\.$/);
  await sees(page, "#explain-title", "Why most 3×3 boards with these walls cannot be solved");
  await sees(page, "#sample-rules", "is a wall");
  assert.equal(await page.locator("#inversions").isVisible(), false);
  for (const numbers of [[2, 3], [1, 4]]) {
    const checked = page.waitForResponse("**/api/check");
    for (const number of numbers) await tile(page, number, "#sample").click();
    assert.equal((await (await checked).json()).solvable, false);
    await sees(page, "#reason", /no turn makes .* is unsolvable\.$/);
  }
  await sees(page, "#exchange", "may leave the verdict as it is");
  await paste(page, "7 2 3 4/5 6 = 1/8 9 = 0");
  await sees(page, "#reason", "Tile 7 can never leave the cells 0 1 4 5 8 9");
  await page.locator("#sample.numbered").waitFor();
  await paste(page, "1 2/0 3");
  await sees(page, "#explain-title", "Why half of all 2×2 boards cannot be solved");
  await sees(page, "#exchange", "always turns the verdict round");
  assert.equal(await page.locator("#inversions").isVisible(), true);
});

play("only a torus with an odd side is said to solve all boards", TORUS, async (page) => {
  await press(page, "Take the game's board");
  await sees(page, "#explain-title", "Why all 3×3 torus boards can be solved");
  await sees(page, "#exchange", "no exchange changes the verdict");
  await page.goto(`${game.url}#shape=4x4:torus`);
  await tile(page, 15).waitFor();
  await press(page, "Take the game's board");
  await sees(page, "#explain-title", "Why half of all 4×4 torus boards cannot be solved");
  await sees(page, "#reason", /an even order, with \d*[02468] inversions/);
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
});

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
});

play("the coach waits for a busy solver", NEAR, async (page) => {
  await page.route("**/api/solve", (route) => route.fulfill({ status: 429, json: { error: "busy" } }), { times: 2 });
  await press(page, "Hint");
  await sees(page, "#advice", "Slide tile 7");
});
