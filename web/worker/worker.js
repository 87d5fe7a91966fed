// Keeps one whole build for offline play. A page loads all but other languages as it starts, so a newer build
// can take over at once without disturbing a game: it is met at the next load.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A host's caches are shared by all its pages, which may include other copies of the game. */
const FAMILY = `gridtales ${scope} `;
const PAGE = "./";
/** These names hold a hash, so any build's copy will do. */
const HASHED = /^(gridtales|gl|audio|words_\w+)-\w+\.(wasm\.xz|js|txt)$/;

const family = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/**
 * Fails on a file of any other build, as may be served while a host is being updated.
 * @param {string} name
 */
async function fetchOurs(name) {
  // Hosts add things to pages and recompress pictures, so only the program is checked byte for byte.
  const integrity = name === BUILD.wasm ? BUILD.integrity : "";
  const response = await fetch(name, { cache: "no-cache", integrity });
  const isOurs = response.ok && (name !== PAGE || (await response.clone().text()).includes(BUILD.id));
  if (!isOurs) throw new Error(`${name} is not of build ${BUILD.id}`);
  // A page may not be answered with a response that came by a redirect.
  return new Response(await response.blob(), { headers: response.headers });
}

async function install() {
  const names = [PAGE, ...BUILD.files];
  const responses = await Promise.all(names.map(fetchOurs));
  const cache = await caches.open(FAMILY + BUILD.id);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

/** The build before stays, for a page of it that is loading, or that changes its language. */
async function activate() {
  const others = (await family()).filter((name) => name !== FAMILY + BUILD.id);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  for (const cacheName of HASHED.test(name) ? await family() : [FAMILY + BUILD.id]) {
    const kept = await caches.match(name, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length).replace(/^(index\.html)?$/, PAGE);
  if (name === PAGE || BUILD.files.includes(name) || HASHED.test(name)) {
    event.respondWith(answer(name, event.request));
  }
});
