// What covers the game: the loading screen, or why the game cannot go on.

const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const progress = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const words = /** @type {HTMLElement} */ (cover.querySelector("[role=status]"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));
button.addEventListener("click", () => location.reload());

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

export function uncover() {
  cover.hidden = !words.textContent;
}

/**
 * @param {string} reason
 * @param {boolean} mayPass Whether starting again could help.
 */
export function refuse(reason, mayPass) {
  words.textContent = reason;
  [cover.hidden, progress.hidden, button.hidden] = [false, true, !mayPass];
}
