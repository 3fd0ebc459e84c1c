/** @import { Puzzle } from "./puzzle.js" */
import { element } from "./dom.js";

/** The controls that choose a shape. */
export class SizePicker {
  #kind = element("kind", HTMLSelectElement);
  #sides = [element("rows", HTMLSelectElement), element("columns", HTMLSelectElement)];

  /**
   * @param {(shape: string) => void} onPick
   * @param {HTMLElement} board
   */
  constructor(onPick, board) {
    let byPointer = false;
    for (const select of this.#sides) {
      for (let side = 2; side <= 8; side += 1) select.add(new Option(String(side), String(side), side === 3, side === 3));
    }
    for (const select of [this.#kind, ...this.#sides]) {
      select.addEventListener("pointerdown", () => (byPointer = true));
      select.addEventListener("keydown", () => (byPointer = false));
      select.addEventListener("change", () => {
        onPick(this.#kind.value || this.#sides.map(({ value }) => value).join("x"));
        // Or the player's next arrow key would pick another size.
        if (byPointer) board.focus({ preventScroll: true });
      });
    }
  }

  /** @param {Puzzle} puzzle */
  show({ shape, sides: [layers, ...flat] }) {
    const isFlatBox = layers === 1 && !shape.includes(":");
    this.#kind.value = isFlatBox ? "" : shape;
    if (this.#kind.selectedIndex < 0) this.#kind.value = "other";
    this.#sides.forEach((select, axis) => {
      select.value = String(flat[axis]);
      select.disabled = !isFlatBox;
    });
  }
}
