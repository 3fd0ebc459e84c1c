/** @import { Plan } from "./coach.js" */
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

/** The coach's controls. Searches run in the engine, so the game goes on while the coach thinks. */
export class CoachPanel {
  #table;
  #showDistance = element("show-distance", HTMLInputElement);
  /** @type {object | undefined} stands for the solution that is being played */
  #watching;
  #isAsked = false;
  #isMoving = false;
  #failure = "";

  /** @param {GamePanel} table */
  constructor(table) {
    this.#table = table;
    onClick("hint", () => this.hint());
    onClick("step", () => {
      this.#watching = undefined;
      void this.#step();
    });
    onClick("watch", () => void this.#watch());
    this.#showDistance.addEventListener("change", () => this.#follow());
    table.addEventListener("change", () => this.#follow());
    this.#follow();
  }

  async hint() {
    const cell = await this.#nextCell();
    if (cell !== undefined) this.#table.mark(cell);
    this.#draw();
  }

  #follow() {
    if (!this.#isMoving) [this.#watching, this.#isAsked, this.#failure] = [undefined, false, ""];
    if (this.#showDistance.checked) void this.#think();
    this.#draw();
  }

  async #think() {
    const { game, coach } = this.#table;
    if (!game.acceptsMoves) return;
    game.ranked = false;
    await coach.think().catch((error) => (this.#failure = `The coach failed: ${causeOf(error)}`));
    this.#draw();
  }

  /** Where the blank should go, unless the player has moved on in the meantime. */
  async #nextCell() {
    const { game, coach } = this.#table;
    const { puzzle } = game;
    [this.#isAsked, this.#failure] = [true, ""];
    this.#draw();
    await this.#think();
    return this.#table.game.puzzle === puzzle && game.acceptsMoves ? coach.plan?.cells[0] : undefined;
  }

  /** @param {() => boolean} isWanted */
  async #step(isWanted = () => true) {
    const cell = await this.#nextCell();
    if (cell === undefined || !isWanted()) return false;
    this.#isMoving = true;
    this.#table.slide([cell]);
    this.#isMoving = false;
    return true;
  }

  async #watch() {
    const mine = (this.#watching = this.#watching ? undefined : {});
    const isWanted = () => mine !== undefined && this.#watching === mine;
    while (isWanted() && (await this.#step(isWanted))) {
      await new Promise((resolve) => setTimeout(resolve, WATCH_MILLISECONDS));
    }
    if (isWanted()) this.#watching = undefined;
    this.#draw();
  }

  #advice() {
    const { game, coach, marked } = this.#table;
    if (!game.acceptsMoves || !(this.#isAsked || this.#showDistance.checked)) return "";
    if (this.#failure) return this.#failure;
    if (coach.isStale || !coach.plan) return "Thinking…";
    if (marked === undefined) return describe(coach.plan);
    return `Slide tile ${game.puzzle.tiles[marked]} (${placeOf(game.puzzle, marked)}). ${describe(coach.plan)}`;
  }

  #draw() {
    const { acceptsMoves } = this.#table.game;
    show("advice", this.#advice());
    show("watch", this.#watching && acceptsMoves ? "Stop" : "Watch");
    for (const id of ["hint", "step", "watch"]) enable(id, acceptsMoves);
  }
}
