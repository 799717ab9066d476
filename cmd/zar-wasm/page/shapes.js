// What all boards are drawn with.

/** @import { Table } from "zar-engine" */
import { svg } from "./dom.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {"light" | "dark"} Colour */

/**
 * How one shape of board is drawn.
 * @typedef {object} Layout
 * @property {Point} size
 * @property {SVGElement[]} backdrop the empty board
 * @property {(place: Table.Place, n: number) => Point} spot where a place's nth piece stands, from 0
 * @property {(place: Table.Place) => {x: number, y: number, width: number, height: number}} area what a finger may hit
 * @property {(place: Table.Place, colour: Colour) => SVGElement[]} pieces what stands on a place, the top piece last
 * @property {(place: Table.Place, colour: Colour) => SVGElement[]} height the number on a stack, if it needs one
 */

/** @type {(point: Point, attributes: import("./dom.js").Attributes, ...children: (SVGElement | false | undefined)[]) => SVGElement} */
export const at = ([x, y], attributes, ...children) =>
  svg("g", attributes, svg("g", { transform: `translate(${x} ${y})` }, ...children));

/** @type {(style: string, x: number, y: number, width: number, height: number, rx?: number) => SVGElement} */
export const box = (style, x, y, width, height, rx = 0) => svg("rect", { class: style, x, y, width, height, rx });

/** @type {(style: string, point: Point, text: string | number) => SVGElement} */
export const label = (style, [x, y], text) => svg("text", { class: style, x, y }, String(text));

/** @param {Point} size */
export const frame = ([width, height]) => [box("wood", 0, 0, width, height, 14), box("inlay", 4.5, 4.5, width - 9, height - 9, 10)];

/** @type {(point: Point, scale: number) => SVGElement} */
export const star = ([x, y], scale) => svg("use", { href: "#star", transform: `translate(${x} ${y}) scale(${scale})` });

/** Each face lists its spots in a grid of three by three. */
const faces = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @type {(point: Point, face: number, style: string, tilt: number) => SVGElement} */
export const die = (point, face, style, tilt) => at(point, { class: `die ${style}` },
  svg("g", { class: "tumbler", style: `rotate: ${tilt}deg` },
    box("shadow", -21, -20, 44, 44, 9), box("face", -22, -22, 44, 44, 9),
    svg("path", { d: [...faces[face]].map(spot => `M${11.5 * (+spot % 3 - 1)} ${11.5 * (Math.floor(+spot / 3) - 1)}h0`).join("") })));

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend how far it bulges sideways
 */
export function arrow([x0, y0], [x1, y1], bend) {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1, [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
  const [cx, cy] = [(x0 + x1) / 2 + dy * bend, (y0 + y1) / 2 - dx * bend];
  const angle = Math.atan2(y1 - cy, x1 - cx), [nx, ny] = [x1 - 22 * Math.cos(angle), y1 - 22 * Math.sin(angle)];
  const d = `M${x0 + 9 * dx} ${y0 + 9 * dy}Q${cx} ${cy} ${nx} ${ny}`;
  return svg("g", { class: "arrow" },
    svg("path", { class: "edge", d }),
    svg("path", { class: "head", d: "M0-9 16 0 0 9z", transform: `translate(${nx} ${ny}) rotate(${angle * 180 / Math.PI})` }),
    svg("path", { class: "shaft", d }));
}
