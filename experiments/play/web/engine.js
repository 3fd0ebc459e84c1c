/** @import { Puzzle, Sides } from "./puzzle.js" */

/**
 * @typedef {object} Checked
 * @property {string} shape
 * @property {Sides} sides
 * @property {number[]} tiles
 * @property {boolean} solvable
 * @property {number} inversions
 * @property {number[]} distances of the blank from its goal cell, by axis
 * @property {boolean[]} counted which of those the rule adds to the inversions
 * @property {string} [blocks] what walls or wrapping allow, which then replaces that rule
 * @property {string | null} [notice] how the text was read, if it could have been meant otherwise
 */

/**
 * The engine's messages are written for files and the command line.
 * @param {string} cause
 */
function forThePage(cause) {
  return cause
    .replace(/^text:(\d+):/, "line $1:")
    .replace(/^text /, "it ")
    .replace(/the (shape|columns) must be given/, "put each row on a line of its own")
    .replace(/; [^;.]*--(columns|shape|goal|pairs)\b[^;.]*/g, "");
}

/**
 * @param {string} question
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
async function ask(question, fields, signal) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(fields), signal };
  const response = await fetch(`api/${question}`, request).catch(() => {
    throw new Error("the engine does not answer; is taquin play still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(forThePage(answer.error));
  if (answer.notice) answer.notice = forThePage(answer.notice);
  return answer;
}

/** @param {Puzzle} puzzle */
export function fieldsOf(puzzle) {
  return { shape: puzzle.shape, board: puzzle.tiles.filter((tile) => tile >= 0).join("-") };
}

/**
 * @param {string} shape
 * @returns {Promise<Checked>}
 */
export function shuffle(shape) {
  return ask("shuffle", { shape });
}

/**
 * @param {{board: string, shape?: string}} fields
 * @returns {Promise<Checked>}
 */
export function check(fields) {
  return ask("check", fields);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal ends the engine's search too
 * @returns {Promise<{status: string, moves: string | null, lower_bound: number}>}
 */
export function solve(puzzle, signal) {
  return ask("solve", fieldsOf(puzzle), signal);
}

/**
 * @param {string} shape
 * @returns {Promise<{count: number, unsolvable: number}>}
 */
export function dealNaively(shape) {
  return ask("naive", { shape, count: 1000 });
}
