/** @typedef {{moves: number, seconds: number}} Best */

/** @param {string} shape */
const keyOf = (shape) => `taquin.best.${shape}`;

/**
 * The fewest moves and the shortest time, which need not be of one game.
 * @param {string} shape
 * @returns {Best | undefined}
 */
export function bestOf(shape) {
  try {
    const { moves, seconds } = JSON.parse(localStorage.getItem(keyOf(shape)) ?? "{}");
    return Number.isFinite(moves) && Number.isFinite(seconds) ? { moves, seconds } : undefined;
  } catch {
    return undefined; // storage is forbidden, or holds something else
  }
}

/**
 * Returns whether the result is a new best.
 * @param {string} shape
 * @param {Best} result
 */
export function record(shape, { moves, seconds }) {
  const old = bestOf(shape) ?? { moves: Infinity, seconds: Infinity };
  const best = { moves: Math.min(moves, old.moves), seconds: Math.min(seconds, old.seconds) };
  try {
    localStorage.setItem(keyOf(shape), JSON.stringify(best));
  } catch {
    return false;
  }
  return moves < old.moves || seconds < old.seconds;
}
