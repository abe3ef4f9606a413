// Downloads the game and its thinker behind the loading screen, and starts them.

import { refuse, showProgress } from "./host/cover.js";
import { canvas, watchPage } from "./host/page.js";
import { watchGamepads } from "./host/gamepads.js";
import { startThinker } from "./host/thinker.js";
import { say } from "./host/words.js";

// A module with one vector instruction. A browser that has those also has all else that the game is built with.
const VECTOR_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @returns {string | undefined} What this browser lacks, in words for the player. */
function lack() {
  const probe = Uint8Array.from(atob(VECTOR_PROBE), (letter) => letter.charCodeAt(0));
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly?.validate(probe)) {
    return say("page-old-browser");
  }
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) {
    return say("page-no-webgl");
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return undefined;
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
  return response;
}

let downloaded = 0;

/**
 * Modules are stored gzipped, under a name that no host unpacks or gives a type, so that every host serves them alike.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(name) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      downloaded += chunk.length;
      showProgress(downloaded / Number(canvas.dataset.bytes));
      onward.enqueue(chunk);
    },
  });
  const packed = /** @type {ReadableStream} */ ((await download(name)).body);
  const bytes = packed.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  const missing = lack();
  if (missing) return refuse(missing, false);
  const parts = await Promise.all([
    import("./game.js"),
    compile("game.pack"),
    download("worker.js").then((response) => response.text()),
    compile("thinker.pack"),
  ]).catch(console.error);
  if (!parts) return refuse(say("page-not-downloaded"), true);
  const [game, gameModule, workerScript, thinkerModule] = parts;
  startThinker(workerScript, thinkerModule);
  watchPage();
  watchGamepads();
  await game.default({ module_or_path: gameModule });
  // Without a service worker, as on a host without HTTPS, the game only needs the network at each start.
  await navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start();
