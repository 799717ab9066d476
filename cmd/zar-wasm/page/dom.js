// Makes elements. Children that are strings become text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @param {Element} element
 * @param {Attributes} attributes A function listens to the event of that name.
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** @type {<E extends Element>(element: E, attributes: Attributes, ...children: (Child | Child[])[]) => E} */
export function fill(element, attributes, ...children) {
  set(element, attributes);
  element.replaceChildren(...children.flat().flatMap(child => child || []));
  return element;
}

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, attributes?: Attributes, ...children: (Child | Child[])[]) => HTMLElementTagNameMap[T]} */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, ...children);

/** @type {<T extends keyof SVGElementTagNameMap>(tag: T, attributes?: Attributes, ...children: (Child | Child[])[]) => SVGElementTagNameMap[T]} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);

/** Returns an element of index.html. @param {string} selector */
export const part = selector => /** @type {HTMLElement} */ (document.querySelector(selector));

/** A move reads from left to right in every language. @param {string} text */
export const notation = text => html("bdi", { dir: "ltr" }, text);

/**
 * @param {string} key names the button from one drawing to the next
 * @param {Child | Child[]} label
 * @param {(() => unknown) | false} click Without it, the button is disabled.
 * @param {string} [style]
 */
export const button = (key, label, click, style) =>
  html("button", { "type": "button", "data-key": key, "class": style, "disabled": !click, "click": click && (() => click()) }, label);

/**
 * Draws anew, and gives the focus back to the element with the same key.
 * @param {() => void} draw
 */
export function keepFocus(draw) {
  const key = document.activeElement?.getAttribute("data-key");
  draw();
  if (key) focus(`[data-key="${CSS.escape(key)}"]`);
}

/** @param {string} selector */
export function focus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({ preventScroll: true });
}
