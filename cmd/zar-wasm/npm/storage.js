// The table's store, on top of the storage that the app supplies.

/** @import { StoreRequest } from "./messages.js" */
/** @import { ProfileStorage } from "./zar.js" */

/** @returns {ProfileStorage} */
export function memoryStorage() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return { getItem: key => items.get(key), setItem: (key, value) => items.set(key, value) };
}

/**
 * A browser that blocks its storage throws when it is named. That must become the table's refusal, so it is named late.
 * @type {ProfileStorage}
 */
export const browserStorage = {
  getItem: key => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/**
 * Carries out one call. A change gives null if the profile is no longer the old one, as when another tab has moved.
 * @param {ProfileStorage} storage
 * @param {string} key
 * @param {StoreRequest} request
 * @returns {Promise<string | null>} the profile, or the key that was written
 */
export async function serve(storage, key, request) {
  /** @param {string} name */
  const get = async name => {
    const value = await storage.getItem(name);
    if (value && typeof value !== "string") throw new TypeError(`the storage gave ${typeof value} for ${name}, and not a string`);
    return value || null;
  };
  if (request.verb === "load") return get(key);
  const change = async () => {
    const stored = await get(key);
    if ((stored?.toWellFormed() ?? null) !== request.old) return null;
    if (request.verb === "swap") {
      await storage.setItem(key, request.text);
      return key;
    }
    let copy = 1;
    while (await get(`${key}.damaged-${copy}`)) copy++;
    await storage.setItem(`${key}.damaged-${copy}`, stored ?? "");
    await storage.setItem(key, "");
    return `${key}.damaged-${copy}`;
  };
  const locks = globalThis.navigator?.locks;
  return locks ? locks.request(key, change) : change();
}
