// Waking the game for a gamepad. A browser has no events for one, so it is looked at for as long as it is connected.

import { wake } from "./waker.js";

const GLANCE = 12;
/** A worn stick trembles within this of its middle without end. */
const TREMBLE = 0.3;

/** @type {number | undefined} */
let timer;
let seen = "";

function glance() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const pushed = (/** @type {number} */ value) => (Math.abs(value) > TREMBLE ? value : 0);
  const state = JSON.stringify(pads.map((pad) => [pad.buttons.map((button) => button.value), pad.axes.map(pushed)]));
  if (state !== seen) wake();
  seen = state;
  if (pads.length === 0) timer = void clearInterval(timer);
}

export function watchGamepads() {
  const watch = () => (timer ??= setInterval(glance, GLANCE));
  addEventListener("gamepadconnected", watch);
  // One may have been connected while the game was loading.
  if ("getGamepads" in navigator) watch();
}
