/** @import { Puzzle } from "./puzzle.js" */
import { WALL } from "./puzzle.js";

const JOINS = ["the first layer to the last", "the top edge to the bottom", "the left edge to the right"];

/**
 * "row 2, column 3".
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function placeOf(puzzle, cell) {
  const [layer, row, column] = puzzle.coordinates(cell).map((place) => place + 1);
  return `${puzzle.sides[0] > 1 ? `layer ${layer}, ` : ""}row ${row}, column ${column}`;
}

/**
 * "3×3 boards", "4×4 torus boards with these walls".
 * @param {Puzzle} puzzle
 */
export function kindOf({ sides, wraps, tiles }) {
  const size = sides.slice(sides[0] > 1 ? 0 : 1).join("×");
  return `${size}${wraps ? " torus" : ""} boards${tiles.includes(WALL) ? " with these walls" : ""}`;
}

/**
 * How a shape differs from the usual flat board, or "".
 * @param {Puzzle} puzzle
 */
export function rulesOf(puzzle) {
  const { sides, tiles } = puzzle;
  const joins = new Intl.ListFormat("en").format(JOINS.filter((_, axis) => puzzle.wrapsAlong(axis)));
  return [
    sides[0] > 1 && "The cube's layers stand side by side. A tile can also move to the same cell of the next layer.",
    joins && `This torus joins ${joins}: a tile that slides out on one side comes in on the other.`,
    tiles.includes(WALL) && "A hatched cell is a wall. Tiles must go round it, and the goal's order skips it.",
  ].filter(Boolean).join(" ");
}
