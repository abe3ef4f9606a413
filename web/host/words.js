// What the page says by itself: in the game's language, or in the browser's until the game has started.

import { WORDS } from "../languages.js";

/** @param {string} tag */
const withoutRegion = (tag) => tag.split("-")[0].toLowerCase();
const offered = Object.keys(WORDS);
const wanted = navigator.languages.map((tag) => offered.find((other) => withoutRegion(other) === withoutRegion(tag)));

export function language() {
  return document.documentElement.lang;
}

/** @param {string} id A message of page.ftl. */
export function say(id) {
  return WORDS[language()]?.[id] ?? WORDS.en[id];
}

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  Object.assign(document.querySelector("#cover progress") ?? {}, { ariaLabel: say("page-loading") });
  Object.assign(document.querySelector("#cover button") ?? {}, { textContent: say("page-start-again") });
  Object.assign(document.querySelector("#clipboard button") ?? {}, { textContent: say("page-done") });
}

setLanguage(wanted.find(Boolean) ?? "en");
