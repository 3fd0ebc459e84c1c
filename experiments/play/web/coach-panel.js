/** @import { Coach, Plan } from "./coach.js" */
/** @import { GamePanel } from "./game-panel.js" */
import { placeOf } from "./board-view.js";
import { causeOf, countOf, element, enable, onClick, show } from "./dom.js";

const WATCH_MILLISECONDS = 280;

/** @param {Plan} plan */
function describe(plan) {
  const moves = countOf(plan.cells.length, "move");
  return plan.isOptimal
    ? `Fewest moves left: ${plan.cells.length}.`
    : `Best found: ${moves} left, not proved optimal. It takes at least ${plan.bound}.`;
}

/** The coach's controls. The player has at most one wish at a time, which is granted once there is a plan. */
export class CoachPanel {
  #table;
  #showDistance = element("show-distance", HTMLInputElement);
  /** @type {"hint" | "step" | "watch" | "stop" | undefined} */
  #wish;
  /** Whether the player has asked since their own last move. */
  #isConsulted = false;
  #failure = "";
  #nextWatchedMove = 0;
  /** @type {Coach | undefined} the one whose search runs behind the advice */
  #refining;

  /** @param {GamePanel} table */
  constructor(table) {
    this.#table = table;
    onClick("hint", () => this.ask("hint"));
    onClick("step", () => this.ask("step"));
    onClick("watch", () => this.ask(this.#wish === "watch" ? "stop" : "watch"));
    this.#showDistance.addEventListener("change", () => this.#attend());
    table.addEventListener("play", () => this.ask(undefined));
  }

  /** @param {"hint" | "step" | "watch" | "stop" | undefined} wish */
  ask(wish) {
    clearTimeout(this.#nextWatchedMove);
    this.#wish = wish;
    this.#isConsulted = wish !== undefined;
    this.#failure = "";
    this.#attend();
  }

  get #isAdvising() {
    return this.#table.game.acceptsMoves && (this.#isConsulted || this.#showDistance.checked);
  }

  #attend() {
    const { game, coach } = this.#table;
    if (this.#isAdvising && !this.#failure) {
      game.hadHelp = true;
      if (coach.plan && !coach.isStale) this.#grant(coach.plan.cells[0]);
      else void this.#think();
      void this.#refine();
    }
    this.#draw();
  }

  /** Searches again while the plan is followed, and holds up no wish. If that fails, the plan still serves. */
  async #refine() {
    const { coach } = this.#table;
    if (this.#refining === coach || !this.#isAdvising || coach.isStale || !coach.mayImprove) return;
    this.#refining = coach;
    await coach.think().catch(() => {});
    if (coach !== this.#table.coach) return;
    this.#refining = undefined;
    // The figures must be those of the marked move.
    if (this.#table.marked !== undefined && coach.plan) this.#table.mark(coach.plan.cells[0]);
    void this.#refine();
    this.#draw();
  }

  async #think() {
    const { coach } = this.#table;
    const failure = await coach.think().then(() => "", causeOf);
    if (coach !== this.#table.coach) return;
    if (failure) [this.#failure, this.#wish] = [`The coach failed: ${failure}`, undefined];
    clearTimeout(this.#nextWatchedMove);
    this.#attend();
  }

  /** @param {number} cell where the blank should go */
  #grant(cell) {
    if (this.#wish === "hint") this.#table.mark(cell);
    if (this.#wish === "step" || this.#wish === "watch") this.#table.slide([cell], "coach");
    if (this.#wish === "watch") this.#nextWatchedMove = setTimeout(() => this.#attend(), WATCH_MILLISECONDS);
    else this.#wish = undefined;
  }

  #advice() {
    const { game, coach, marked } = this.#table;
    if (!this.#isAdvising) return "";
    if (this.#failure) return this.#failure;
    const figures = `${coach.plan ? describe(coach.plan) : ""}${coach.mayImprove ? " Thinking…" : ""}`.trim();
    if (marked === undefined) return figures;
    return `Slide tile ${game.puzzle.tiles[marked]} (${placeOf(game.puzzle, marked)}). ${figures}`;
  }

  #draw() {
    const { acceptsMoves } = this.#table.game;
    show("advice", this.#advice());
    show("watch", this.#wish === "watch" && acceptsMoves ? "Stop" : "Watch");
    for (const id of ["hint", "step", "watch"]) enable(id, acceptsMoves);
  }
}
