import { CoachPanel } from "./coach-panel.js";
import { causeOf, element, onClick } from "./dom.js";
import { check, fieldsOf, shuffle } from "./engine.js";
import { ExplainPanel } from "./explain-panel.js";
import { Game } from "./game.js";
import { GamePanel } from "./game-panel.js";
import { KEY_DIRECTIONS, Puzzle } from "./puzzle.js";
import { SizePicker } from "./size-picker.js";

const CLASSIC = "3x3";

let shuffles = 0;
const table = new GamePanel(new Puzzle(await shuffle(CLASSIC)), () => void deal(table.game.start.shape, "running"));
const coach = new CoachPanel(table);
const picker = new SizePicker((shape) => void deal(shape, "ready"));
const explainer = new ExplainPanel(table, (puzzle) => {
  begin(new Game(puzzle, false));
  element("board", HTMLElement).focus();
});

/** @param {Puzzle} puzzle */
function linkTo(puzzle) {
  return new URL(`#${new URLSearchParams(fieldsOf(puzzle))}`, location.href).href;
}

/** @param {Game} game */
function begin(game) {
  shuffles += 1; // an answer that is still on its way is too late
  table.begin(game);
  picker.show(game.start);
  history.replaceState(null, "", linkTo(game.start));
}

/**
 * @param {string} shape
 * @param {Game["phase"]} phase
 */
async function deal(shape, phase) {
  const mine = ++shuffles;
  try {
    const game = new Game(new Puzzle(await shuffle(shape)), true);
    game.enter(phase);
    if (mine === shuffles) begin(game);
  } catch (error) {
    table.say(`Cannot shuffle: ${causeOf(error)}`, "error");
  }
}

/** A board that was chosen, not dealt, could be any easy one, so it sets no best result. */
async function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const board = link.get("board");
  if (board === null) return deal(CLASSIC, "ready");
  try {
    const puzzle = await check({ board, shape: link.get("shape") ?? undefined });
    const start = new Puzzle(puzzle);
    if (puzzle.solvable && !start.isSolved) return begin(new Game(start, false));
    void explainer.explain(fieldsOf(start));
    throw new Error(puzzle.solvable ? "it is solved already" : "it is unsolvable, as explained below");
  } catch (error) {
    await deal(CLASSIC, "ready");
    table.say(`This is a new shuffle, not the link's board: ${causeOf(error)}.`, "error");
  }
}

async function share() {
  const link = linkTo(table.game.start);
  await navigator.clipboard.writeText(link).then(
    () => table.say("Copied a link to this game's starting board."),
    () => table.say(link),
  );
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const isElsewhere = event.target instanceof Element && event.target.closest("select, #explain");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = KEY_DIRECTIONS[event.key];
  /** @type {Partial<Record<string, () => void>>} */
  const shortcuts = { u: () => table.undo(), h: () => void coach.hint(), p: () => table.startOrPause() };
  if (direction && table.game.acceptsMoves && table.game.puzzle.sides[direction.axis] > 1) {
    event.preventDefault();
    table.push(direction);
  }
  shortcuts[event.key.toLowerCase()]?.();
}

onClick("share", () => void share());
addEventListener("keydown", handleKey);
addEventListener("hashchange", () => void followLink());
await followLink();
