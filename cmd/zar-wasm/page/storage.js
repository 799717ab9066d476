// What the page keeps in the browser: the table's profile, and its own choices.

/** @import { ProfileStorage } from "zar-engine" */

/** @implements {ProfileStorage} */
class Profile {
  /** @type {Map<string, string | null>} What the browser's storage held at the last look. */
  #items = new Map();
  #saving = true;

  /** @param {string} key */
  getItem(key) {
    if (this.#saving) this.#items.set(key, localStorage.getItem(key));
    return this.#items.get(key);
  }

  /** @type {(key: string, value: string) => void} */
  setItem(key, value) {
    if (this.#saving) localStorage.setItem(key, value);
    this.#items.set(key, value);
  }

  /**
   * Goes on in memory, and leaves what is saved as it is.
   * @param {boolean} keepProfile false begins a new one
   */
  stopSaving(keepProfile) {
    this.#saving = false;
    if (!keepProfile) this.#items.clear();
  }
}

export const profileStorage = new Profile();

/** @type {Map<string, string>} The choices made in this window, which hold even if they cannot be saved. */
const choices = new Map();

/** @param {string} name */
export function remembered(name) {
  try {
    return choices.get(name) ?? localStorage.getItem(`zar.page.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  choices.set(name, value);
  try {
    localStorage.setItem(`zar.page.${name}`, value);
  } catch {
    // The table tells the player that its storage fails.
  }
}
