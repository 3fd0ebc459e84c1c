/** @import { Puzzle } from "./puzzle.js" */
import { solve } from "./engine.js";

/** The best known way from a board to the goal. It is the shortest if its length is the bound. */
export class Plan {
  /**
   * @param {number[]} cells where the blank goes
   * @param {number} bound no solution is shorter
   */
  constructor(cells, bound) {
    this.cells = cells;
    this.bound = bound;
  }

  get isOptimal() {
    return this.cells.length === this.bound;
  }

  /**
   * The plan after the blank went from one cell to another: shorter, or with a step back first.
   * @param {number} from
   * @param {number} to
   */
  after(from, to) {
    return new Plan(this.cells[0] === to ? this.cells.slice(1) : [from, ...this.cells], Math.max(this.bound - 1, 0));
  }
}

/**
 * Keeps a plan for a game as it is played. A new search replaces the plan only if it is shorter, so hints
 * lead to the goal even where no search finds the optimum. One search runs at a time.
 */
export class Coach {
  /** @type {Plan | undefined} */
  plan;
  #puzzle;
  #isStale = true;
  /** @type {[from: number, to: number][]} the steps since the latest search began */
  #steps = [];
  /** @type {Promise<void> | undefined} */
  #search;
  #start;
  /** @type {Plan | undefined} */
  #startPlan;
  #dismissal = new AbortController();

  /** @param {Puzzle} start */
  constructor(start) {
    this.#puzzle = this.#start = start;
  }

  /** Ends any search, once its game is over. */
  dismiss() {
    this.#dismissal.abort();
  }

  /** Whether a search of the present board might give a better plan. */
  get isStale() {
    return this.#isStale && !this.plan?.isOptimal;
  }

  /** @param {number[]} cells where the blank went */
  follow(cells) {
    for (const cell of cells) {
      const from = this.#puzzle.blank;
      this.#puzzle = this.#puzzle.exchanged(from, cell);
      this.#steps.push([from, cell]);
      this.#advance(from, cell);
    }
  }

  /** Resolves after one search, or at once if the plan is as good as a search can make it. */
  async think() {
    if (this.isStale) await (this.#search ??= this.#improve().finally(() => (this.#search = undefined)));
  }

  /** The plan for the board that the game began with. */
  async planFromStart() {
    return (this.#startPlan ??= await planFor(this.#start, this.#dismissal.signal));
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #advance(from, to) {
    if (this.plan?.cells[0] !== to) this.#isStale = true;
    this.plan = this.plan?.after(from, to);
  }

  async #improve() {
    const puzzle = this.#puzzle;
    this.#steps = [];
    const found = await (puzzle === this.#start ? this.planFromStart() : planFor(puzzle, this.#dismissal.signal));
    const known = this.plan;
    this.plan = found;
    this.#isStale = false;
    for (const [from, to] of this.#steps) this.#advance(from, to);
    if (!known) return;
    const shorter = known.cells.length <= this.plan.cells.length ? known : this.plan;
    this.plan = new Plan(shorter.cells, Math.max(known.bound, this.plan.bound));
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function planFor(puzzle, signal) {
  const { status, moves, lower_bound: bound } = await solve(puzzle, signal);
  if (moves === null) throw new Error(`the search ended without a solution (${status})`);
  return new Plan(puzzle.pathOf(moves), bound);
}
