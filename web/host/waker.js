// Starting a frame of the sleeping game.

/** Timers stand still while a device sleeps, so a long wait looks at the clock this often, in milliseconds. */
const GLANCE = 20_000;

let wakeGame = () => {};

/** @param {() => void} wake */
export function onWake(wake) {
  wakeGame = wake;
}

export function wake() {
  wakeGame();
}

/** @param {number} milliseconds */
export function wakeAfter(milliseconds) {
  const due = Date.now() + milliseconds;
  const glance = () => (Date.now() >= due ? wake() : void setTimeout(glance, Math.min(due - Date.now(), GLANCE)));
  setTimeout(glance);
}
