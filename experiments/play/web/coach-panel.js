/** @import { Coach, Plan } from "./coach.js" */
/** @import { GamePanel } from "./game-panel.js" */
import { causeOf, countOf, element, enable, onClick, show } from "./dom.js";
import { afterOutage } from "./engine.js";
import { placeOf } from "./wording.js";

const WATCH_MILLISECONDS = 280;

/** @param {Plan} plan */
function describe(plan) {
  const moves = countOf(plan.cells.length, "move");
  return plan.isOptimal
    ? `Fewest moves left: ${plan.cells.length}.`
    : `Best found: ${moves} left, not proved optimal. It takes at least ${plan.bound}.`;
}

/** The coach's controls. What the player asks for is owed until there is a plan. */
export class CoachPanel {
  #table;
  #showDistance = element("show-distance", HTMLInputElement);
  /** Moves to make for the player: one for each Step, and for Watch all. */
  #owedMoves = 0;
  #owesHint = false;
  /** Whether the player has asked since their own last move. */
  #isConsulted = false;
  #failure = "";
  /** @type {number | undefined} the timer between two owed moves */
  #rest;
  /** @type {Coach | undefined} the one whose search runs behind the advice */
  #refining;

  /** @param {GamePanel} table */
  constructor(table) {
    this.#table = table;
    onClick("hint", () => this.ask("hint"));
    onClick("step", () => this.ask("step"));
    onClick("watch", () => this.ask(this.#isWatched ? "stop" : "watch"));
    this.#showDistance.addEventListener("change", () => this.#attend());
    table.addEventListener("play", () => this.ask(undefined));
  }

  /** @param {"hint" | "step" | "watch" | "stop" | undefined} wish */
  ask(wish) {
    const steps = this.#isWatched ? 0 : this.#owedMoves;
    this.#owedMoves = { hint: steps, step: steps + 1, watch: Infinity, stop: 0 }[wish ?? "stop"];
    this.#owesHint = wish === "hint";
    this.#isConsulted = wish !== undefined;
    this.#failure = "";
    this.#attend();
  }

  get #isWatched() {
    return this.#owedMoves === Infinity;
  }

  get #isAdvising() {
    return this.#table.game.acceptsMoves && (this.#isConsulted || this.#showDistance.checked);
  }

  /** Does what is owed and can be done now. It may be called at any time, and any number of times. */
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
    if (failure) {
      [this.#failure, this.#owedMoves, this.#owesHint] = [`The coach failed: ${failure}`, 0, false];
      afterOutage(() => this.#failure && this.ask(undefined));
    }
    this.#attend();
  }

  /** @param {number} cell where the blank should go */
  #grant(cell) {
    if (this.#owedMoves === 0) {
      if (this.#owesHint) this.#table.mark(cell);
      this.#owesHint = false;
    } else if (this.#rest === undefined) {
      this.#owedMoves -= 1;
      this.#table.slide([cell], "coach");
      if (this.#owedMoves === 0 && !this.#owesHint) return;
      this.#rest = setTimeout(() => {
        this.#rest = undefined;
        this.#attend();
      }, WATCH_MILLISECONDS);
    }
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
    show("watch", this.#isWatched && acceptsMoves ? "Stop" : "Watch");
    for (const id of ["hint", "step", "watch"]) enable(id, acceptsMoves);
  }
}
