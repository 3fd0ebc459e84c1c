// Touch and motion: taps, swipes, and the way that a tile takes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { linkTo, press, sees, swipe, tile, tilesOf } from "../browser.js";
import { NEAR, TORUS, play } from "./common.js";

const PHONE = { viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true };
play("taps and swipes work on a phone, and nothing overflows", NEAR, async (page) => {
  await tile(page, 7).tap();
  await swipe(tile(page, 8), -60, 0);
  await sees(page, "#message", "Solved in 2 moves");
  await page.getByLabel("Kind").selectOption("3x3x3");
  await tile(page, 26).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
}, PHONE);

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
