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

/** @type {(key: string, label: string, checked: boolean, change: (checked: boolean) => void) => HTMLElement} */
export function toggle(key, label, checked, change) {
  /** @type {HTMLInputElement} */
  const input = html("input", { "type": "checkbox", "data-key": key, checked, "change": () => change(input.checked) });
  return html("label", { class: "toggle" }, input, label);
}

/**
 * A choice of one among several values.
 * @type {(name: string, legend: string, values: string[], current: string, show: (value: string) => Child[], choose: (value: string) => void) => HTMLElement}
 */
export const radios = (name, legend, values, current, show, choose) => html("fieldset", { class: name }, html("legend", {}, legend),
  html("div", {}, values.map(value => html("label", {},
    html("input", { "type": "radio", name, "data-key": `${name} ${value}`, "checked": value === current, "change": () => choose(value) }),
    show(value)))));

/** Hands the player a file. @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A list with a label.
 * @type {(key: string, label: string, choices: string[][], current: string, choose: (value: string) => void) => HTMLElement} Each choice is a value and its words.
 */
export function select(key, label, choices, current, choose) {
  /** @type {HTMLSelectElement} */
  const list = html("select", { "data-key": key, "change": () => choose(list.value) },
    choices.map(([value, words]) => html("option", { value, selected: value === current }, words)));
  return html("label", {}, html("span", {}, label), list);
}
