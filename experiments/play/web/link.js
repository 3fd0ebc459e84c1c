import { causeOf } from "./dom.js";
import { check, fieldsOf, shuffle } from "./engine.js";
import { Game } from "./game.js";
import { Puzzle } from "./puzzle.js";

/**
 * @typedef {object} Opening
 * @property {Game} game
 * @property {string} [complaint] why it is not the link's board
 * @property {Puzzle} [unsolvable] the link's board, if that is why
 */

const CLASSIC = "3x3";

/** @param {string} shape */
export async function shuffledGame(shape) {
  return new Game(new Puzzle(await shuffle(shape)), true);
}

/** @param {Puzzle} puzzle */
export function linkTo(puzzle) {
  return new URL(`#${new URLSearchParams(fieldsOf(puzzle))}`, location.href).href;
}

/**
 * Puts the game in the address. The history's state outlasts a reload, but no copy of the address has it.
 * @param {Game} game
 */
export function rememberInLink(game) {
  history.replaceState({ isDealt: game.isDealt }, "", linkTo(game.start));
}

/**
 * The game that the address asks for. Reloading a shuffled game shuffles again.
 * @returns {Promise<Opening>}
 */
export async function gameOfLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [board, shape] = [link.get("board"), link.get("shape") ?? undefined];
  /** @type {Puzzle | undefined} */
  let unsolvable;
  try {
    if (board === null || history.state?.isDealt) return { game: await shuffledGame(shape ?? CLASSIC) };
    const checked = await check({ board, shape });
    const start = new Puzzle(checked);
    if (checked.solvable && !start.isSolved) return { game: new Game(start, false) };
    if (!checked.solvable) unsolvable = start;
    throw new Error(unsolvable ? "it is unsolvable, as explained below" : "it is solved already");
  } catch (error) {
    return { game: await shuffledGame(CLASSIC), complaint: causeOf(error), unsolvable };
  }
}
