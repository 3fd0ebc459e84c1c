import { CoachPanel } from "./coach-panel.js";
import { causeOf, element, onClick, retract, show } from "./dom.js";
import { afterOutage, fieldsOf } from "./engine.js";
import { ExplainPanel } from "./explain-panel.js";
import { Game } from "./game.js";
import { GamePanel } from "./game-panel.js";
import { gameOfLink, linkTo, rememberInLink, shuffledGame } from "./link.js";
import { KEY_DIRECTIONS } from "./puzzle.js";
import { SizePicker } from "./size-picker.js";

const first = await gameOfLink().catch((error) => {
  show("message", `Cannot start: ${causeOf(error)}`);
  afterOutage(() => location.reload());
  throw error;
});
const board = element("board", HTMLElement);
const table = new GamePanel(first.game, () => void open(deal(table.game.start.shape, "running")));
const coach = new CoachPanel(table);
const picker = new SizePicker((shape) => void open(deal(shape, "ready")), board);
const explainer = new ExplainPanel(table, (puzzle) => {
  begin({ game: new Game(puzzle, false) });
  board.focus();
});
let latestDeal = 0;

/** @param {import("./link.js").Opening} opening */
function begin({ game, complaint, unsolvable }) {
  latestDeal += 1; // a shuffle that is still on its way is too late
  table.begin(game);
  picker.show(game.start);
  rememberInLink(game);
  show("link", "");
  if (complaint) table.say(`This is a new shuffle, not the link's board: ${complaint}.`, "error");
  if (unsolvable) void explainer.explain(fieldsOf(unsolvable));
}

/**
 * Begins a game when it comes, unless another was asked for since. If none comes, the old one goes on.
 * @param {Promise<import("./link.js").Opening>} opening
 */
async function open(opening) {
  const mine = ++latestDeal;
  try {
    const opened = await opening;
    if (mine === latestDeal) begin(opened);
  } catch (error) {
    if (mine !== latestDeal) return;
    const complaint = `Cannot shuffle: ${causeOf(error)}`;
    picker.show(table.game.start);
    table.say(complaint, "error");
    afterOutage(() => retract("message", complaint));
  }
}

/**
 * @param {string} shape
 * @param {Game["phase"]} phase
 */
async function deal(shape, phase) {
  const game = await shuffledGame(shape);
  game.enter(phase);
  return { game };
}

async function share() {
  const link = linkTo(table.game.start);
  await navigator.clipboard.writeText(link).then(
    () => show("link", "Copied a link to this game's starting board."),
    () => show("link", link),
  );
}

/**
 * Arrows slide tiles only while the focus is on the game or its controls. Elsewhere they scroll the page.
 * @param {KeyboardEvent} event
 */
function handleKey(event) {
  const { target } = event;
  if (!(target instanceof Element) || target.closest("select, textarea, #sample")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isAtGame = target.closest("#game, .side") !== null;
  const direction = KEY_DIRECTIONS[event.key];
  if (direction && isAtGame && table.game.acceptsMoves && table.game.puzzle.sides[direction.axis] > 1) {
    event.preventDefault();
    table.push(direction);
  }
  /** @type {Partial<Record<string, () => void>>} */
  const shortcuts = { u: () => table.undo(), h: () => coach.ask("hint"), p: () => table.startOrPause() };
  const shortcut = shortcuts[event.key.toLowerCase()];
  if (shortcut && !isAtGame) board.focus();
  shortcut?.();
}

onClick("share", () => void share());
addEventListener("keydown", handleKey);
addEventListener("hashchange", () => void open(gameOfLink()));
begin(first);
