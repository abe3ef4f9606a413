// The service worker. It keeps one whole release, and serves that when the network does not answer.
//
// A release's files are in a folder named for their contents, so only the page itself can be out of date.
// A font is kept only once the game has asked for it.

const FILES = "@FILES@".split(" ");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `lastpeg ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
/** Milliseconds for which a start waits for the network. */
const PATIENCE = 3000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...FILES]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (path.startsWith("@RELEASE@/fonts/") && !(await cache.match(request))) await cache.add(request);
  if (path !== "" && path !== "index.html") return (await cache.match(request)) ?? fetch(request);
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => {});
  const page = (fresh?.ok ? fresh : await cache.match("index.html")) ?? (await fetch(request));
  // Some hosts redirect index.html to its folder, and a browser refuses a page that says it was redirected.
  return new Response(await page.blob(), page);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
