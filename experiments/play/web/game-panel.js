/** @import { Plan } from "./coach.js" */
/** @import { Game } from "./game.js" */
/** @import { Direction } from "./puzzle.js" */
import { BoardView } from "./board-view.js";
import { Coach } from "./coach.js";
import { causeOf, countOf, element, enable, onClick, show } from "./dom.js";
import { afterOutage } from "./engine.js";
import { formatTime } from "./game.js";
import { bestOf, record } from "./records.js";
import { placeOf, rulesOf } from "./wording.js";

const TICK_MILLISECONDS = 200;
const START_LABELS = { ready: "Start", running: "Pause", paused: "Resume", finished: "Start" };

/**
 * @param {number} moves
 * @param {Plan} plan
 */
function compare(moves, plan) {
  if (moves === plan.bound) return "That is the fewest possible.";
  if (plan.isOptimal) return `The fewest possible is ${plan.bound}, so you took ${moves - plan.bound} more.`;
  if (moves < plan.cells.length) {
    return `That beats the solver's first try of ${plan.cells.length}; it takes at least ${plan.bound}.`;
  }
  return `The solver found ${plan.cells.length}, not proved optimal; it takes at least ${plan.bound}.`;
}

/** The board, the clock and the classic buttons. It sends "play" when the player changes the game. */
export class GamePanel extends EventTarget {
  /** @type {number | undefined} the cell of a hint */
  marked;
  #board = element("board", HTMLElement);
  #view = new BoardView(this.#board);
  #slidesLines = element("slide-lines", HTMLInputElement);

  /**
   * @param {Game} game
   * @param {() => void} restart
   */
  constructor(game, restart) {
    super();
    this.game = game;
    this.coach = new Coach(game.start);
    this.#view.onChoice((cell, swipe) => this.slide(this.#slideOf(cell, swipe)));
    // Despite touch-action, Chromium makes a fling of a quick swipe, and spends the next tap on stopping it.
    this.#board.addEventListener("touchmove", (event) => this.game.acceptsMoves && event.preventDefault(), { passive: false });
    this.#slidesLines.addEventListener("change", () => this.#draw());
    onClick("start", () => (this.game.phase === "finished" ? restart() : this.startOrPause()));
    onClick("restart", restart);
    onClick("undo", () => this.undo());
    setInterval(() => show("time", formatTime(this.game.seconds)), TICK_MILLISECONDS);
  }

  /** @param {Game} game */
  begin(game) {
    this.coach.dismiss();
    this.game = game;
    this.coach = new Coach(game.start);
    show("rules", rulesOf(game.start));
    this.say(game.phase === "ready" ? "Press Start, or just slide a tile." : "");
    this.#changed();
  }

  /**
   * @param {string} text
   * @param {"" | "won" | "error"} tone
   */
  say(text, tone = "") {
    show("message", text).className = `message ${tone}`;
  }

  startOrPause() {
    if (this.game.phase === "finished") return;
    this.game.enter(this.game.phase === "running" ? "paused" : "running");
    this.say("");
    this.#changed();
  }

  undo() {
    if (this.game.phase !== "running") return;
    this.coach.follow(this.game.undo());
    this.#changed();
  }

  /**
   * Slides the tile that can go that way, if there is one.
   * @param {Direction} direction
   */
  push({ axis, sign }) {
    const { puzzle } = this.game;
    const cell = puzzle.neighbour(puzzle.blank, { axis, sign: -sign });
    if (cell !== undefined) this.slide([cell]);
  }

  /**
   * @param {number[]} cells where the blank goes
   * @param {"player" | "coach"} mover
   */
  slide(cells, mover = "player") {
    const { game } = this;
    if (!game.acceptsMoves || cells.length === 0) return;
    const tiles = cells.map((cell) => game.puzzle.tiles[cell]);
    game.slide(cells);
    this.coach.follow(cells);
    this.say("");
    show("announcement", `Slid ${tiles.join(", ")}. The blank is in ${placeOf(game.puzzle, game.puzzle.blank)}.`);
    if (game.phase === "finished") this.#congratulate();
    this.#changed(mover);
  }

  /** @param {number} cell */
  mark(cell) {
    this.marked = cell;
    this.#draw();
  }

  /**
   * @param {number} cell
   * @param {Direction} [swipe] one to the left or right also leads to another layer, since layers stand side by side
   */
  #slideOf(cell, swipe) {
    /** @param {Direction} direction */
    const isSwiped = ({ axis, sign }) => !swipe || (sign === swipe.sign && (axis === 1) === (swipe.axis === 1));
    const cells = this.game.acceptsMoves ? this.game.puzzle.lineTo(cell, isSwiped) : [];
    return cells.length === 1 || this.#slidesLines.checked ? cells : [];
  }

  #congratulate() {
    const { game } = this;
    const isBest = game.isDealt && !game.hadHelp && record(game.start.shape, game);
    const ending = game.hadHelp ? ", with help." : !game.isDealt ? ", on a chosen board." : isBest ? ": a new best!" : ".";
    void this.#compare(game, `Solved in ${countOf(game.moves, "move")} and ${formatTime(game.seconds)}${ending}`);
  }

  /**
   * Says a finished game's result, and then how far that is from the optimum.
   * @param {Game} game
   * @param {string} result
   */
  async #compare(game, result) {
    if (this.game !== game) return;
    this.say(result, "won");
    const comparison = await this.coach.planFromStart().then(
      (plan) => compare(game.moves, plan),
      (error) => {
        afterOutage(() => void this.#compare(game, result));
        return `The optimum is unknown: ${causeOf(error)}`;
      },
    );
    if (this.game === game) this.say(`${result} ${comparison}`, "won");
  }

  /** @param {"player" | "coach"} cause */
  #changed(cause = "player") {
    this.marked = undefined;
    this.#draw();
    if (cause === "player") this.dispatchEvent(new Event("play"));
  }

  #draw() {
    const { game } = this;
    const hadFocus = this.#board.contains(document.activeElement);
    this.#view.draw(game.puzzle, (button, cell) => {
      const isMovable = this.#slideOf(cell).length > 0;
      button.hidden = cell === game.puzzle.blank;
      button.tabIndex = isMovable ? 0 : -1;
      button.ariaDisabled = String(!isMovable);
      button.classList.toggle("movable", isMovable);
      button.classList.toggle("marked", cell === this.marked);
    });
    this.#board.classList.toggle("covered", game.phase === "paused");
    if (hadFocus && game.phase === "paused") this.#board.focus();
    element("curtain", HTMLElement).hidden = game.phase !== "paused";
    const best = bestOf(game.start.shape);
    show("time", formatTime(game.seconds));
    show("moves", String(game.moves));
    show("best", best ? `${formatTime(best.seconds)} · ${best.moves}` : "–");
    show("start", START_LABELS[game.phase]);
    enable("undo", game.phase === "running" && game.moves > 0);
  }
}
