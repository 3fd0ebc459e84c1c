/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * Shows text as text. Text that has not changed is left, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function show(id, text) {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
  return target;
}

/**
 * Takes a text away, unless another has replaced it.
 * @param {string} id
 * @param {string} text
 */
export function retract(id, text) {
  if (element(id, HTMLElement).textContent === text) show(id, "");
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  element(id, HTMLButtonElement).ariaDisabled = String(!enabled);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  const button = element(id, HTMLButtonElement);
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action();
  });
}

/**
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export function countOf(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
