// Functions that the tests run inside the page, in any browser.

/** @typedef {Window & {pressTime?: number, commands: string[]}} Watched */

/**
 * Notes the commands that go to the table, and lets the tests say when a press happens.
 * So two taps are a double tap or not whatever the machine's speed, and no test waits.
 */
export function watch() {
  const watched = /** @type {Watched} */ (/** @type {Window} */ (window)), post = Worker.prototype.postMessage;
  watched.commands = [];
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => watched.pressTime ?? performance.now() });
  Worker.prototype.postMessage = function (/** @type {{text?: string}} */ message) {
    const [, command] = /^table (?:at \w+ )?(.*)/m.exec(message.text ?? "") ?? [];
    if (command) watched.commands.push(command);
    post.call(this, message);
  };
}

/** Sets the time of the next press. @param {number} milliseconds after the last one, or a whole second by default */
export function later(milliseconds) {
  const watched = /** @type {Watched} */ (/** @type {Window} */ (window));
  watched.pressTime = (milliseconds ? watched.pressTime ?? 0 : Math.max(watched.pressTime ?? 0, performance.now()) + 1000) + milliseconds;
}

/** Returns the player's commands since the last call. */
export const takeCommands = () =>
  /** @type {Watched} */ (/** @type {Window} */ (window)).commands.splice(0).filter(command => !/^(routes|state|advance)\b/.test(command));

/** Waits until the page wants input, and returns the table's phase. @type {() => Promise<string | undefined>} */
export const idle = () => new Promise(resolve => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const look = () => (main.ariaBusy === "false" ? resolve(main.dataset.phase) : setTimeout(look, 5));
  look();
});

/** Listens for a click. That of a tap comes a moment after the touch, and a disabled button has none. */
export function nextClick() {
  const click = new Promise(resolve => addEventListener("click", resolve, { capture: true, once: true }));
  /** @param {number} milliseconds */
  const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
  return { handled: () => Promise.race([click, pause(100)]).then(() => pause(2)) };
}

/** Returns the middle of one of the elements that match. @type {(which: {selector: string, pick: number}) => [number, number] | undefined} */
export function middleOf({ selector, pick }) {
  const all = document.querySelectorAll(selector), element = all[pick % all.length];
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

/** Returns the selector of what a player without a plan would press next. */
export const offered = () => [".match .primary:enabled", ".place.target rect", ".place.movable rect"].find(offer => document.querySelector(offer));
