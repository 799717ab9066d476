// Keeps the page on the device, with the help of service-worker.js.

/** What build.sh lists in contents.json: the small files, and the engine with its networks and tables. @typedef {{small: string[], large: string[]}} Contents */

/** Fulfilled once downloads pass through the service worker, or it is clear that they will not. So the engine is fetched only once. */
export const cacheReady = register().catch(() => {});

async function register() {
  const registration = await navigator.serviceWorker?.register("service-worker.js");
  if (!registration || registration.active) return;
  await new Promise(resolve => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve);
    setTimeout(resolve, 5000);
  });
}

/** Returns the files that are not on the device yet, or nothing in a browser that cannot keep any. */
export async function missingFiles() {
  await cacheReady;
  // The list is not fetched, because Firefox logs an error for a request to a service worker that a reload cuts short.
  const list = navigator.serviceWorker?.controller && await caches.match("contents.json");
  if (!list) return undefined;
  /** @type {Contents} */
  const { large } = await list.json();
  const kept = await Promise.all(large.map(file => caches.match(file)));
  return large.filter((_, n) => !kept[n]);
}

/** Downloads all that any game can need. */
export async function keepAll() {
  for (const file of await missingFiles() ?? []) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    await response.blob();
  }
}

/** @type {number | undefined} */
let timer;

/** Is keepAll, once the game has got going, unless the player saves data. What fails now is fetched when it is needed. */
export function keepAllSoon() {
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  if (!connection?.saveData) timer ??= window.setTimeout(() => keepAll().catch(() => {}), 5000);
}

addEventListener("appinstalled", keepAllSoon);
