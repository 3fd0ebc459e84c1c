/** @import { Direction, Puzzle } from "./puzzle.js" */
import { travel } from "./motion.js";
import { WALL } from "./puzzle.js";
import { placeOf } from "./wording.js";

const RIM = 0.06;
const LAYER_GAP = 0.25;
const SWIPE_PIXELS = 16;

/**
 * @param {HTMLElement} target
 * @param {Record<string, number>} values
 */
function setVariables(target, values) {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, String(value));
}

/**
 * @param {Puzzle} before
 * @param {Puzzle} after
 */
function movesBetween(before, after) {
  return after.tiles.flatMap((tile, to) => {
    const from = before.tiles.indexOf(tile);
    return tile > 0 && from !== to ? [{ tile, from, to, direction: after.directionOf(from, to) }] : [];
  });
}

/** Draws a board, its layers side by side. Each tile keeps its button, so that a move is a slide. */
export class BoardView {
  #root;
  /** @type {Puzzle | undefined} */
  #drawn;
  /** @type {HTMLButtonElement[]} by tile */
  #buttons = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {(cell: number, swipe?: Direction) => void} action called for a click or a swipe on a cell
   */
  onChoice(action) {
    /** @type {{cell: number, x: number, y: number} | undefined} */
    let touch;
    this.#root.addEventListener("click", ({ target }) => {
      const cell = this.cellOf(target);
      if (cell !== undefined) action(cell);
    });
    this.#root.addEventListener("pointerdown", ({ target, clientX: x, clientY: y, pointerType }) => {
      const cell = this.cellOf(target);
      touch = cell === undefined || pointerType === "mouse" ? undefined : { cell, x, y };
    });
    this.#root.addEventListener("pointerup", ({ clientX, clientY }) => {
      if (!touch) return;
      const [across, down] = [clientX - touch.x, clientY - touch.y];
      const [axis, offset] = Math.abs(across) > Math.abs(down) ? [2, across] : [1, down];
      if (Math.abs(offset) >= SWIPE_PIXELS) action(touch.cell, { axis, sign: Math.sign(offset) });
    });
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return target instanceof HTMLElement && target.dataset.cell ? Number(target.dataset.cell) : undefined;
  }

  /** @param {number} tile */
  buttonOf(tile) {
    return this.#buttons[tile];
  }

  /**
   * @param {Puzzle} puzzle
   * @param {(button: HTMLButtonElement, cell: number) => void} decorate
   */
  draw(puzzle, decorate) {
    const [layers, rows, columns] = puzzle.sides;
    const pitch = columns + 2 * RIM + LAYER_GAP;
    /** @param {number} cell */
    const cornerOf = (cell) => {
      const [layer, row, column] = puzzle.coordinates(cell);
      return { x: layer * pitch + RIM + column, y: RIM + row };
    };
    const before = this.#drawn;
    this.#drawn = puzzle;
    if (puzzle.shape === before?.shape) {
      const moves = movesBetween(before, puzzle);
      // Tiles that go different ways were shuffled or exchanged, and did not slide.
      const direction = moves.every((move) => move.direction === moves[0].direction) ? moves[0]?.direction : undefined;
      for (const { tile, from, to } of moves) travel(this.#buttons[tile], cornerOf(from), cornerOf(to), direction);
    } else {
      setVariables(this.#root, { across: layers * pitch - LAYER_GAP, down: rows + 2 * RIM });
      this.#root.classList.toggle("cube", layers > 1);
      this.#root.classList.toggle("wraps-down", puzzle.wrapsAlong(1));
      this.#root.classList.toggle("wraps-across", puzzle.wrapsAlong(2));
      const frames = Array.from({ length: layers }, (_, layer) => {
        const frame = Object.assign(document.createElement("div"), { className: "layer" });
        setVariables(frame, { x: layer * pitch, y: 0, width: pitch - LAYER_GAP });
        return frame;
      });
      const walls = puzzle.tiles.flatMap((tile, cell) => {
        if (tile !== WALL) return [];
        const wall = Object.assign(document.createElement("div"), { className: "wall" });
        setVariables(wall, cornerOf(cell));
        return [wall];
      });
      this.#buttons = puzzle.homes.map((_, tile) =>
        Object.assign(document.createElement("button"), {
          className: tile === 0 ? "tile blank" : "tile",
          textContent: tile === 0 ? "" : String(tile),
        }),
      );
      this.#root.replaceChildren(...frames, ...walls, ...this.#buttons);
    }
    puzzle.tiles.forEach((tile, cell) => {
      if (tile === WALL) return;
      const button = this.#buttons[tile];
      setVariables(button, cornerOf(cell));
      button.dataset.cell = String(cell);
      button.ariaLabel = `${tile === 0 ? "Blank" : `Tile ${tile}`}, ${placeOf(puzzle, cell)}`;
      button.classList.toggle("home", tile !== 0 && puzzle.homes[tile] === cell);
      decorate(button, cell);
    });
  }
}
