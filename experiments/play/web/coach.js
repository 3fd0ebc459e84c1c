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

  /** @param {number} bound proved in another way */
  atLeast(bound) {
    return new Plan(this.cells, Math.max(this.bound, bound));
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
  /** @type {Puzzle | undefined} the board of the latest search that ended, well or not */
  #searched;
  /** @type {{from: number, to: number, wasPlanned: boolean}[]} the steps since the latest search began */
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

  /** Whether there is no plan, or the player has left it. Advice should then wait for a search. */
  get isStale() {
    return this.#isStale && !this.plan?.isOptimal;
  }

  /** Whether a search might shorten the plan or prove it, as gets easier towards the goal. */
  get mayImprove() {
    return this.isStale || (!this.plan?.isOptimal && this.#searched !== this.#puzzle);
  }

  /** @param {number[]} cells where the blank went */
  follow(cells) {
    for (const to of cells) {
      const from = this.#puzzle.blank;
      const wasPlanned = this.plan?.cells[0] === to;
      this.#puzzle = this.#puzzle.exchanged(from, to);
      this.#steps.push({ from, to, wasPlanned });
      this.#isStale ||= !wasPlanned;
      this.plan = this.plan?.after(from, to).atLeast(this.#puzzle.manhattan);
    }
  }

  /** Resolves after one search, or at once if the plan is as good as a search can make it. */
  async think() {
    if (this.mayImprove) await (this.#search ??= this.#improve().finally(() => (this.#search = undefined)));
  }

  /** The plan for the board that the game began with. */
  async planFromStart() {
    return (this.#startPlan ??= await planFor(this.#start, this.#dismissal.signal));
  }

  async #improve() {
    const puzzle = this.#puzzle;
    this.#steps = [];
    const search = puzzle === this.#start ? this.planFromStart() : planFor(puzzle, this.#dismissal.signal);
    let found = await search.finally(() => (this.#searched = puzzle));
    this.#isStale = false;
    for (const { from, to, wasPlanned } of this.#steps) {
      this.#isStale ||= !wasPlanned && found.cells[0] !== to;
      found = found.after(from, to);
    }
    const known = this.plan ?? found;
    const shorter = known.cells.length <= found.cells.length ? known : found;
    this.plan = shorter.atLeast(Math.max(known.bound, found.bound, this.#puzzle.manhattan));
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
