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
  if (!globalThis.TransformStream || !globalThis.WebAssembly?.validate(probe)) {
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
 * Modules are stored packed, under a name that no host unpacks or gives a type, so that every host serves them alike.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function downloadPack(name) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      downloaded += chunk.length;
      showProgress(downloaded / Number(canvas.dataset.bytes));
      onward.enqueue(chunk);
    },
  });
  return new Response((await download(name)).body?.pipeThrough(counter)).arrayBuffer();
}

/** The unpacker has a worker of its own, which gives its memory back when it ends. @returns {Promise<WebAssembly.Module[]>} */
async function compileModules() {
  const unpacker = new Worker(new URL("unpack.js", import.meta.url), { type: "module" });
  const unpacked = new Promise((resolve, reject) => {
    unpacker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
    unpacker.onerror = reject;
  });
  const sent = Promise.all(["game.pack", "thinker.pack"].map(downloadPack)).then((packs) => unpacker.postMessage(packs, packs));
  const [modules] = await Promise.all([unpacked, sent]).finally(() => unpacker.terminate());
  return Promise.all(modules.map((/** @type {Uint8Array} */ bytes) => WebAssembly.compile(bytes)));
}

async function start() {
  const missing = lack();
  if (missing) return refuse(missing, false);
  const parts = await Promise.all([
    import("./game.js"),
    download("worker.js").then((response) => response.text()),
    compileModules(),
  ]).catch(console.error);
  if (!parts) return refuse(say("page-not-downloaded"), true);
  const [game, workerScript, [gameModule, thinkerModule]] = parts;
  startThinker(workerScript, thinkerModule);
  watchPage();
  watchGamepads();
  await game.default({ module_or_path: gameModule });
  // Without a service worker, as on a host without HTTPS, the game only needs the network at each start.
  await navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start();
