/** @import { Puzzle } from "./puzzle.js" */

/** One game: its board, its moves and its clock. */
export class Game {
  /** @type {"ready" | "running" | "paused" | "finished"} */
  phase = "ready";
  hadHelp = false;
  /** @type {number[][]} for each slide, the cells that the blank left */
  #history = [];
  #milliseconds = 0;
  #since = 0;

  /**
   * @param {Puzzle} start
   * @param {boolean} isDealt and not chosen, as any easy board could be
   */
  constructor(start, isDealt) {
    this.start = start;
    this.puzzle = start;
    this.isDealt = isDealt;
  }

  /** Each tile counts, also when several slide at once, so that the count compares with the optimum. */
  get moves() {
    return this.#history.reduce((sum, cells) => sum + cells.length, 0);
  }

  get seconds() {
    return (this.#milliseconds + (this.phase === "running" ? performance.now() - this.#since : 0)) / 1000;
  }

  get acceptsMoves() {
    return this.phase === "ready" || this.phase === "running";
  }

  /** @param {Game["phase"]} phase */
  enter(phase) {
    this.#milliseconds = 1000 * this.seconds;
    this.#since = performance.now();
    this.phase = phase;
  }

  /** @param {number[]} cells where the blank goes */
  slide(cells) {
    const left = [this.puzzle.blank, ...cells.slice(0, -1)];
    if (!left.every((cell, step) => this.puzzle.directionOf(cell, cells[step]))) throw new Error("no such slide");
    this.#history.push(left);
    this.#walk(cells);
    this.enter(this.puzzle.isSolved ? "finished" : "running");
  }

  /** Takes back the last slide, and returns where the blank went. */
  undo() {
    const cells = this.#history.pop()?.reverse() ?? [];
    this.#walk(cells);
    return cells;
  }

  /** @param {number[]} cells */
  #walk(cells) {
    for (const cell of cells) this.puzzle = this.puzzle.exchanged(this.puzzle.blank, cell);
  }
}

/**
 * "1:05".
 * @param {number} seconds
 */
export function formatTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
