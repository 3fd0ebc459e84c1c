/** @import { Checked } from "./engine.js" */
/** @import { Game } from "./game.js" */
/** @import { GamePanel } from "./game-panel.js" */
import { BoardView } from "./board-view.js";
import { causeOf, countOf, element, enable, onClick, retract, show } from "./dom.js";
import { afterOutage, check, dealNaively, fieldsOf } from "./engine.js";
import { KEY_DIRECTIONS, Puzzle } from "./puzzle.js";
import { kindOf, rulesOf } from "./wording.js";

const AXES = ["layer", "row", "column"];

/**
 * The heading, and what exchanging two tiles does. Both depend on how many arrangements the shape can solve.
 * @param {Checked} board
 * @param {string} kind
 */
function claimsFor({ one_in: oneIn }, kind) {
  if (oneIn === 1) return [`Why all ${kind} can be solved`, "On this shape no exchange changes the verdict."];
  if (oneIn === 2) return [`Why half of all ${kind} cannot be solved`, "Exchanging two tiles always turns the verdict round."];
  return [`Why most ${kind} cannot be solved`, "On this shape an exchange may leave the verdict as it is."];
}

/** @param {string[]} clauses of which the empty ones are left out */
function asSentences(clauses) {
  return clauses.filter(Boolean).map((text) => `${text[0].toUpperCase()}${text.slice(1)}.`).join(" ");
}

/**
 * One block that is the whole shape needs no names for its cells.
 * @param {Checked} board
 */
function namesCells({ block_kinds: kinds = [] }) {
  return kinds.length > 1 || kinds.includes("edge");
}

/**
 * What a shape with walls or wrapping allows.
 * @param {Checked} board
 */
function blocksOf(board) {
  const { blocks = "", block_kinds: kinds = [] } = board;
  const turnsOnOddCycles = kinds.includes("odd") || kinds.includes("bipartite");
  return asSentences([
    ...blocks.trim().split(/\n */),
    turnsOnOddCycles ? "an odd cycle is a round trip of an odd number of steps" : "",
    namesCells(board) ? "the small numbers on the board name its cells" : "",
  ]);
}

/** @param {Checked} board */
function reasonByBlocks({ board, homed = board, reason = "", one_in: oneIn }) {
  const rows = homed.replaceAll(" ", "\u00a0").replaceAll(/\/+/g, " $& ");
  const walk = `sliding the blank home, which changes no verdict, gives ${rows}`;
  return asSentences([homed !== board && oneIn > 1 ? walk : "", reason]);
}

/** @param {Checked} board */
function reasonByInversions({ inversions, distances, counted, solvable }) {
  const axes = AXES.filter((_, axis) => counted[axis]).map((name) => `${name}s`);
  const terms = [inversions, ...distances.filter((_, axis) => counted[axis])];
  const sum = terms.reduce((a, b) => a + b);
  const added = axes.length > 0 ? ` plus the blank's distance in ${axes.join(" and ")}` : "";
  const working = `${terms.length > 1 ? `${terms.join(" + ")} = ` : ""}${sum} is ${solvable ? "even" : "odd"}`;
  return (
    `On this shape, count the inversions${added}. Sliding keeps that count even or keeps it odd, ` +
    `and at the goal it is 0. Here ${working}.`
  );
}

/** A board of its own to take apart, with the engine's verdict on it. */
export class ExplainPanel {
  #sample = element("sample", HTMLElement);
  #view = new BoardView(this.#sample);
  #table;
  #puzzle;
  /** @type {Game | undefined} the game that the board came from or began */
  #game;
  /** @type {number | undefined} the first cell of an exchange */
  #chosen;
  /** @type {string | undefined} the game's shape that is shown, until the player asks about a board */
  #followed;
  #tabStop = 1;
  #questions = 0;
  #dealt = { shape: "", count: 0, unsolvable: 0 };

  /**
   * @param {GamePanel} table
   * @param {(puzzle: Puzzle) => void} play
   */
  constructor(table, play) {
    this.#table = table;
    this.#puzzle = table.game.start.goal;
    this.#view.onChoice((cell, swipe) => swipe || this.#choose(cell));
    this.#sample.addEventListener("keydown", (event) => this.#moveFocus(event));
    element("paste", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      void this.explain({ board: element("pasted", HTMLTextAreaElement).value });
    });
    onClick("take", () => void this.explain(fieldsOf(table.game.puzzle), table.game));
    table.addEventListener("play", () => {
      if (this.#followed && this.#followed !== table.game.start.shape) this.#followGame();
      this.#showRules();
      this.#coverIfPaused();
    });
    onClick("play-sample", () => {
      play(this.#puzzle);
      this.#game = table.game;
    });
    onClick("deal", () => void this.#deal());
    this.#followGame();
  }

  #followGame() {
    const { goal } = this.#table.game.start;
    this.#followed = goal.shape;
    void this.#ask(fieldsOf(goal));
  }

  /**
   * @param {{board: string, shape?: string}} fields
   * @param {Game} [game] that the board came from
   */
  explain(fields, game) {
    this.#followed = undefined;
    return this.#ask(fields, game);
  }

  /**
   * @param {{board: string, shape?: string}} fields
   * @param {Game} [game]
   */
  async #ask(fields, game) {
    const question = ++this.#questions;
    enable("play-sample", false); // until the board that is shown is the one that was asked about
    try {
      const board = await check(fields);
      if (question !== this.#questions) return;
      this.#game = game;
      this.#showVerdict(board);
    } catch (error) {
      if (question !== this.#questions) return;
      show("paste-error", `That board was not checked: ${causeOf(error)}`);
      show("verdict", "No verdict").classList.add("error");
      for (const id of ["inversions", "distance", "reason", "blocks", "exchange", "sample-rules", "paste-notice"]) show(id, "");
      this.#sample.inert = true;
      afterOutage(() => question === this.#questions && void this.#ask(fields, game));
    }
  }

  /** Those of the game are on the page already. */
  #showRules() {
    const rules = rulesOf(this.#puzzle);
    show("sample-rules", this.#sample.inert || rules === rulesOf(this.#table.game.start) ? "" : rules);
  }

  /** Any other board stays, since a pause is a good time to read the explanation. */
  #coverIfPaused() {
    const { game } = this.#table;
    const isOfGame = game === this.#game || [game.start, game.puzzle].some((its) => its.equals(this.#puzzle));
    const isCovered = game.phase === "paused" && isOfGame;
    this.#sample.classList.toggle("covered", isCovered);
    element("sample-curtain", HTMLElement).hidden = !isCovered;
    enable("take", game.phase !== "paused");
  }

  /** @param {Checked} board */
  #showVerdict(board) {
    const puzzle = new Puzzle(board);
    if (!puzzle.equals(this.#puzzle)) this.#chosen = undefined;
    this.#puzzle = puzzle;
    this.#sample.inert = false;
    this.#sample.classList.toggle("numbered", namesCells(board));
    this.#draw();
    this.#coverIfPaused();
    const distances = board.distances.map((distance, axis) => countOf(distance, AXES[axis]));
    show("verdict", board.solvable ? "Solvable" : "Unsolvable").classList.toggle("error", !board.solvable);
    show("inversions", String(board.inversions));
    show("distance", distances.slice(board.sides[0] > 1 ? 0 : 1).join(", "));
    element("working", HTMLElement).hidden = board.blocks !== undefined;
    show("reason", board.blocks === undefined ? reasonByInversions(board) : reasonByBlocks(board));
    show("blocks", blocksOf(board));
    const [title, exchange] = claimsFor(board, kindOf(puzzle));
    show("explain-title", title);
    show("exchange", `Choose two cells to exchange them. ${exchange}`);
    this.#showRules();
    show("paste-error", "");
    show("paste-notice", board.notice ? `Note: ${board.notice}` : "");
    enable("play-sample", board.solvable && !puzzle.isSolved);
  }

  /** @param {number} cell */
  #choose(cell) {
    const first = this.#chosen;
    this.#tabStop = this.#puzzle.tiles[cell];
    this.#chosen = first === undefined ? cell : undefined;
    if (first !== undefined) {
      this.#puzzle = this.#puzzle.exchanged(first, cell);
      void this.explain(fieldsOf(this.#puzzle), this.#game);
    }
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const direction = KEY_DIRECTIONS[event.key];
    const cell = this.#view.cellOf(event.target);
    if (!direction || cell === undefined) return;
    event.preventDefault();
    this.#tabStop = this.#puzzle.tiles[this.#puzzle.neighbour(cell, direction) ?? cell];
    this.#draw();
    this.#view.buttonOf(this.#tabStop).focus();
  }

  #draw() {
    const { tiles } = this.#puzzle;
    if (!tiles.includes(this.#tabStop)) this.#tabStop = 1;
    this.#view.draw(this.#puzzle, (button, cell) => {
      button.tabIndex = tiles[cell] === this.#tabStop ? 0 : -1;
      button.ariaPressed = String(cell === this.#chosen);
      button.classList.toggle("marked", cell === this.#chosen);
    });
  }

  async #deal() {
    const { shape } = this.#puzzle;
    try {
      const more = await dealNaively(shape);
      const old = this.#dealt.shape === shape ? this.#dealt : { count: 0, unsolvable: 0 };
      const [count, unsolvable] = [old.count + more.count, old.unsolvable + more.unsolvable];
      this.#dealt = { shape, count, unsolvable };
      const share = ((100 * unsolvable) / count).toFixed(1);
      show("dealt", `${unsolvable.toLocaleString("en")} of ${countOf(count, `${shape} board`)} were unsolvable: ${share}%.`);
    } catch (error) {
      const complaint = `No boards were dealt: ${causeOf(error)}`;
      show("dealt", complaint);
      afterOutage(() => retract("dealt", complaint));
    }
  }
}
