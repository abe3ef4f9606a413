// Letters that the game's own font lacks: the site has a font for each language that needs one, and the browser draws the rest.

import { FONTS } from "../languages.js";
import { wake } from "./waker.js";

const unfetched = new Set(FONTS);
/** @type {Uint8Array | undefined} */
let fetched;

/** @param {string} language */
export async function fetchFont(language) {
  const address = new URL(`../fonts/${language}.ttf`, import.meta.url);
  const response = unfetched.delete(language) ? await fetch(address).catch(console.warn) : undefined;
  fetched = new Uint8Array((response?.ok && (await response.arrayBuffer().catch(console.warn))) || []);
  wake();
}

export function takeFont() {
  const font = fetched;
  fetched = undefined;
  return font;
}

/**
 * @param {string} text
 * @param {number} letterSize
 * @param {number} width
 * @param {number} height
 * @param {number} lean
 * @returns {Uint8Array} The ink on each pixel.
 */
export function paintText(text, letterSize, width, height, lean) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
  Object.assign(pen, { font: `500 ${letterSize}px sans-serif`, textAlign: lean ? "center" : "left" });
  pen.fillText(text, width * lean, height / 2 + letterSize * 0.35, width);
  const colours = pen.getImageData(0, 0, width, height).data;
  return Uint8Array.from({ length: width * height }, (_, pixel) => colours[pixel * 4 + 3]);
}
