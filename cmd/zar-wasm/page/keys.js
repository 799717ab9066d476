// The keyboard's shortcuts in a match.

import { focus, part } from "./dom.js";

/** The keys go by their place, so that they work in every layout. @type {Record<string, string>} */
const shortcuts = { KeyU: "[data-key=undo]", KeyH: "[data-key=hint]", Space: ".primary", Enter: ".primary", Escape: "[data-key=stop]" };

let byKeyboard = false;

/** Gives a player at the keyboard the likeliest next thing, if what had the focus is gone. */
export function focusNext() {
  if (!byKeyboard || document.activeElement?.matches("[tabindex], :enabled")) return;
  for (const next of [".place.movable", ".place.target", ".primary:enabled"]) focus(`main ${next}`);
}

addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("keydown", event => {
  byKeyboard = true;
  const target = /** @type {Element} */ (event.target), selector = shortcuts[event.code];
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !part(".match") || target.closest("dialog, input, select")) return;
  if (event.key.startsWith("Arrow") && !target.closest("ol")) focus(".place.target, .place.movable");
  if (!selector || selector === ".primary" && target.closest("button")) return;
  event.preventDefault();
  part(`.match ${selector}`)?.click();
});
