// Makes one press of a button count exactly once.

/** A second press this soon and this near is the rest of a double tap, whatever has appeared under it. */
const doubleTap = { milliseconds: 500, pixels: 32 };

let last = { time: -Infinity, x: 0, y: 0 };
let deafUntil = -Infinity;
let ignored = false;
/** @type {Promise<unknown>} */
let released = Promise.resolve();
let release = () => {};

/** Ignores the presses of the next moment, since they were meant for what stood there before. */
export function ignorePresses() {
  deafUntil = performance.now() + doubleTap.milliseconds;
}

/** Waits while a control is held down: a browser drops the click of one that is drawn anew meanwhile. */
export const pressEnded = () => released;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @type {(event: Event, selector: string) => boolean} */
const isOn = (event, selector) => event.target instanceof Element && Boolean(event.target.closest(selector));

addEventListener("pointerdown", event => {
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < doubleTap.pixels;
  ignored = near && event.timeStamp - last.time < doubleTap.milliseconds || event.timeStamp < deafUntil;
  if (ignored) return swallow(event);
  // Inside the engine's views, whose buttons only turn pages, the target is the view as a whole.
  last = { time: isOn(event, "button") ? event.timeStamp : -Infinity, x: event.clientX, y: event.clientY };
  if (!isOn(event, "button:enabled, label")) return;
  release();
  released = new Promise(resolve => {
    release = () => setTimeout(resolve);
    setTimeout(resolve, 3000); // in case the press ends out of the page's sight
  });
}, true);

addEventListener("pointerup", () => release(), true);
addEventListener("pointercancel", () => release(), true);
// A click by a key, a screen reader or a script has no detail.
addEventListener("click", event => (event.detail ? ignored : event.timeStamp < deafUntil) && swallow(event), true);
addEventListener("keydown", event => event.repeat && ["Enter", " "].includes(event.key) && !isOn(event, "input") && swallow(event), true);
