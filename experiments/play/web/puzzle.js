/** @typedef {[layers: number, rows: number, columns: number]} Sides */
/** @typedef {{axis: number, sign: number}} Direction */

export const WALL = -1;
/** In the order of the engine's letters, FBUDLR. */
const DIRECTIONS = [0, 1, 2].flatMap((axis) => [-1, 1].map((sign) => ({ axis, sign })));

/** A board. It never changes: a move gives a new one. */
export class Puzzle {
  /** @param {{shape: string, sides: Sides, tiles: readonly number[]}} board a wall is a cell that holds WALL */
  constructor({ shape, sides, tiles }) {
    this.shape = shape;
    this.sides = sides;
    this.tiles = tiles;
    this.blank = tiles.indexOf(0);
    this.wraps = shape.includes(":torus");
    this.strides = [sides[1] * sides[2], sides[2], 1];
    const open = [...tiles.keys()].filter((cell) => tiles[cell] !== WALL);
    /** By tile. */
    this.homes = [...open.slice(-1), ...open.slice(0, -1)];
  }

  get goal() {
    const tiles = this.tiles.map((tile, cell) => (tile === WALL ? WALL : this.homes.indexOf(cell)));
    return new Puzzle({ shape: this.shape, sides: this.sides, tiles });
  }

  /**
   * The ends of a side of two are neighbours already.
   * @param {number} axis
   */
  wrapsAlong(axis) {
    return this.wraps && this.sides[axis] > 2;
  }

  get isSolved() {
    return this.homes.every((cell, tile) => this.tiles[cell] === tile);
  }

  /** The sum of the tiles' steps from home, as if there were no walls. No solution is shorter. */
  get manhattan() {
    const steps = this.tiles.flatMap((tile, cell) => {
      if (tile <= 0) return [];
      const home = this.coordinates(this.homes[tile]);
      const gaps = this.coordinates(cell).map((place, axis) => Math.abs(place - home[axis]));
      return this.wraps ? gaps.map((gap, axis) => Math.min(gap, this.sides[axis] - gap)) : gaps;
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
    const [side, place] = [this.sides[axis], this.coordinates(cell)[axis]];
    const target = this.wrapsAlong(axis) ? (place + sign + side) % side : place + sign;
    const next = cell + (target - place) * this.strides[axis];
    return target >= 0 && target < side && this.tiles[next] !== WALL ? next : undefined;
  }

  /**
   * The direction of the one step between two cells, if they are neighbours.
   * @param {number} from
   * @param {number} to
   */
  directionOf(from, to) {
    return DIRECTIONS.find((direction) => this.neighbour(from, direction) === to);
  }

  /**
   * The cells from the blank to `cell`, if its tile can slide in a straight line towards the blank; else none.
   * On a torus a line leads both ways, and the shorter is taken, or else the one that crosses no edge.
   * @param {number} cell
   * @param {(direction: Direction) => boolean} isAllowed for the tile
   */
  lineTo(cell, isAllowed = () => true) {
    const direct = Math.sign(this.blank - cell);
    const directions = DIRECTIONS.filter(isAllowed).sort((a, b) => direct * (b.sign - a.sign));
    const lines = directions.flatMap((direction) => {
      /** @type {number[]} */
      const line = [];
      /** @type {number | undefined} */
      let at = cell;
      while (at !== undefined && at !== this.blank && at !== line.at(-1)) {
        line.unshift(at);
        at = this.neighbour(at, direction);
      }
      return at === this.blank ? [line] : [];
    });
    return lines.sort((a, b) => a.length - b.length)[0] ?? [];
  }

  /**
   * The cells that the blank visits on the engine's moves.
   * @param {string} letters
   */
  pathOf(letters) {
    let cell = this.blank;
    return [...letters].map((letter) => (cell = this.neighbour(cell, DIRECTIONS["FBUDLR".indexOf(letter)]) ?? cell));
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  exchanged(a, b) {
    const tiles = [...this.tiles];
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    return new Puzzle({ shape: this.shape, sides: this.sides, tiles });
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
