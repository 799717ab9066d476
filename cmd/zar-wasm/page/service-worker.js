// Serves the page from the device. It keeps the small files at once, and each large one when it is first fetched.
// A new version takes over when the last window of the old one has closed, so the two never mix.

/** @import { Contents } from "./offline.js" */

/**
 * What is used here of a service worker's globals, whose types cannot be loaded beside those of a page.
 * @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} WorkerEvent
 * @typedef {{registration: {scope: string}, clients: {claim(): Promise<void>}, addEventListener(type: string, listener: (event: WorkerEvent) => void): void}} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const version = "unbuilt"; // build.sh puts a checksum of the page here
const prefix = `zar ${worker.registration.scope} `;
const cacheName = prefix + version;

async function install() {
  /** @type {Contents} */
  const { small, large } = await (await fetch("contents.json", { cache: "no-cache" })).json();
  const keptBefore = await Promise.all(large.map(file => caches.match(file)));
  const files = ["./", "contents.json", ...small, ...large.filter((_, n) => keptBefore[n])];
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map(file => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  const outdated = (await caches.keys()).filter(name => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(outdated.map(name => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {WorkerEvent} event */
async function serve(event) {
  const cache = await caches.open(cacheName), { url } = event.request;
  const kept = await cache.match(url.replace(/\/index\.html\b/, "/"), { ignoreSearch: true });
  if (kept) return kept;
  if (!url.endsWith(".gz")) return fetch(event.request);
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok) event.waitUntil(cache.put(url, response.clone()));
  return response;
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(activate()));
worker.addEventListener("fetch", event => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) event.respondWith(serve(event));
});
