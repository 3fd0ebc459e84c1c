/** @import { Direction } from "./puzzle.js" */
/** @typedef {{x: number, y: number}} Corner */

const SLIDE_MILLISECONDS = 130;
const JUMP_MILLISECONDS = 240;
const WHOLE = { transform: "none", clipPath: "inset(0)" };
const SHRUNK = { transform: "scale(0)", clipPath: "inset(0)" };

/**
 * A tile that has slid out of its cell, and is cut off at that cell's side.
 * @param {number} axis
 * @param {number} sign
 */
function outside(axis, sign) {
  const [x, y] = axis === 2 ? [sign, 0] : [0, sign];
  const cuts = [-y, x, y, -x].map((side) => (side > 0 ? "100%" : "0%"));
  return { transform: `translate(${100 * x}%, ${100 * y}%)`, clipPath: `inset(${cuts.join(" ")})` };
}

/**
 * Shows a tile's way to its new place, which never leads through other tiles. It slides to the next cell, or out at
 * one edge of a torus and in at the other. On any other way it shrinks away and grows again.
 * @param {HTMLElement} tile
 * @param {Corner} from
 * @param {Corner} to
 * @param {Direction | undefined} direction of the move, if it was one
 */
export function travel(tile, from, to, direction) {
  for (const earlier of tile.getAnimations()) earlier.finish();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [start, end] = [from, to].map(({ x, y }) => ({ translate: `calc(var(--cell) * ${x}) calc(var(--cell) * ${y})` }));
  const isFlat = direction !== undefined && direction.axis > 0;
  if (isFlat && Math.sign(to.x - from.x + to.y - from.y) === direction.sign) {
    tile.animate([start, end], { duration: SLIDE_MILLISECONDS, easing: "ease-out" });
    return;
  }
  const [gone, coming] = [1, -1].map((way) => (isFlat ? outside(direction.axis, way * direction.sign) : SHRUNK));
  tile.animate(
    [{ ...start, ...WHOLE }, { ...start, ...gone, offset: 0.5 }, { ...end, ...coming, offset: 0.5 }, { ...end, ...WHOLE }],
    { duration: JUMP_MILLISECONDS, easing: "ease-out" },
  );
}
