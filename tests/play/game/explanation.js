// The explanation: pasted boards, verdicts, and the rules of each shape.
import assert from "node:assert/strict";
import { linkTo, press, sees, tile, tilesOf } from "../browser.js";
import { NEAR, TORUS, game, paste, play, solutionOf } from "./common.js";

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
