/** @import { Puzzle, Sides } from "./puzzle.js" */

/**
 * @typedef {object} Checked
 * @property {string} shape
 * @property {Sides} sides
 * @property {number[]} tiles
 * @property {string} board
 * @property {boolean} solvable
 * @property {number} inversions
 * @property {number[]} distances of the blank from its goal cell, by axis
 * @property {boolean[]} counted which of those the rule adds to the inversions
 * @property {number} one_in so many arrangements of the tiles is solvable
 * @property {string} [blocks] what walls or wrapping allow, which then replaces that rule
 * @property {("edge" | "cycle" | "theta0" | "bipartite" | "odd")[]} [block_kinds] with `blocks`, one for each block
 * @property {string} [homed] with `blocks`, the board once its blank is home
 * @property {string} [reason] with `blocks`, why that board is solvable or not
 * @property {string | null} [notice] how the text was read, if it could have been meant otherwise
 */

const RETRY_MILLISECONDS = 1000;
const BUSY = 429;

/** @type {Promise<void> | undefined} while the engine does not answer; it resolves when it does again */
let outage;

async function waitForEngine() {
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  while (!(await fetch(".", { method: "HEAD" }).catch(() => undefined))?.ok);
  outage = undefined;
}

/**
 * Whoever reports a failure calls this, so that no report outlasts the engine's absence.
 * @param {() => void} action called once the engine is back, and never if it is not away
 */
export function afterOutage(action) {
  void outage?.then(action);
}

/**
 * The engine's messages are written for files and the command line.
 * @param {string} cause
 */
function forThePage(cause) {
  return cause
    .replace(/^text:(\d+):/, "line $1:")
    .replace(/^text /, "it ")
    .replace(/the (shape|columns) must be given/, "put each row on a line of its own")
    .replace(/; [^;.]*(?<= )--[a-z][^;.]*/g, "");
}

/**
 * @param {string} question
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function ask(question, fields, signal) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(fields), signal };
  const response = await fetch(`api/${question}`, request).catch(() => {
    signal?.throwIfAborted();
    outage ??= waitForEngine();
    throw new Error("the engine does not answer; is taquin play still running?");
  });
  // The server has let the question wait its turn for some seconds, so this does not spin.
  if (response.status === BUSY) return ask(question, fields, signal);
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
