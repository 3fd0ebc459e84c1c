/** @typedef {[layers: number, rows: number, columns: number]} Sides */
/** @typedef {{axis: number, sign: number}} Direction */

/** A board. It never changes: a move gives a new one. */
export class Puzzle {
  /** @param {{sides: Sides, tiles: readonly number[]}} board */
  constructor({ sides, tiles }) {
    this.sides = sides;
    this.tiles = tiles;
    this.blank = tiles.indexOf(0);
    this.shape = (sides[0] > 1 ? sides : sides.slice(1)).join("x");
    this.strides = [sides[1] * sides[2], sides[2], 1];
  }

  get isSolved() {
    return this.tiles.every((tile, cell) => tile === 0 || tile === cell + 1);
  }

  /** The sum of the tiles' steps from home. No solution is shorter. */
  get manhattan() {
    const steps = this.tiles.flatMap((tile, cell) => {
      if (tile === 0) return [];
      const home = this.coordinates(tile - 1);
      return this.coordinates(cell).map((place, axis) => Math.abs(place - home[axis]));
    });
    return steps.reduce((a, b) => a + b);
  }

  /** @param {Puzzle} other */
  equals(other) {
    return this.shape === other.shape && String(this.tiles) === String(other.tiles);
  }

  /** @param {number} cell */
  coordinates(cell) {
    return this.strides.map((stride, axis) => Math.floor(cell / stride) % this.sides[axis]);
  }

  /**
   * @param {number} cell
   * @param {Direction} direction
   */
  neighbour(cell, { axis, sign }) {
    const target = this.coordinates(cell)[axis] + sign;
    return target >= 0 && target < this.sides[axis] ? cell + sign * this.strides[axis] : undefined;
  }

  /**
   * The cells from the blank to `cell`, if the two are in one line; else none.
   * @param {number} cell
   */
  lineTo(cell) {
    const from = this.coordinates(this.blank);
    const offsets = this.coordinates(cell).map((place, axis) => place - from[axis]);
    if (offsets.filter((offset) => offset !== 0).length !== 1) return [];
    const length = Math.abs(offsets[0] + offsets[1] + offsets[2]);
    return Array.from({ length }, (_, step) => this.blank + ((step + 1) * (cell - this.blank)) / length);
  }

  /**
   * The cells that the blank visits on the engine's moves.
   * @param {string} letters
   */
  pathOf(letters) {
    let cell = this.blank;
    return [...letters].map((letter) => {
      const move = "FBUDLR".indexOf(letter);
      return (cell += (move % 2 === 0 ? -1 : 1) * this.strides[Math.floor(move / 2)]);
    });
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  exchanged(a, b) {
    const tiles = [...this.tiles];
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    return new Puzzle({ sides: this.sides, tiles });
  }
}

/** @type {Partial<Record<string, Direction>>} */
export const KEY_DIRECTIONS = {
  PageUp: { axis: 0, sign: -1 },
  PageDown: { axis: 0, sign: 1 },
  ArrowUp: { axis: 1, sign: -1 },
  ArrowDown: { axis: 1, sign: 1 },
  ArrowLeft: { axis: 2, sign: -1 },
  ArrowRight: { axis: 2, sign: 1 },
};
