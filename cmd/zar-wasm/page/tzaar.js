// The square boards and the hexagon.

/** @import { Table } from "zar-engine" */
/** @import { Layout, Point } from "./shapes.js" */
import { svg } from "./dom.js";
import { at, box, frame, label, star } from "./shapes.js";

/**
 * @param {Point} size
 * @param {(place: Table.Place) => Point} spot
 * @param {Point} cell the size of what a finger may hit
 * @param {SVGElement[]} backdrop
 * @returns {Layout}
 */
const layout = (size, spot, [width, height], backdrop) => ({
  size, spot, backdrop: [...frame(size), ...backdrop],
  // An empty reserve is not drawn, and must not lie over a point.
  area: place => (place.kind === "reserve" && !place.count
    ? { x: 0, y: 0, width: 0, height: 0 }
    : { x: spot(place)[0] - width / 2, y: spot(place)[1] - height / 2, width, height }),
  pieces(place, colour) {
    if (!place.count) return [];
    return [at(spot(place), { class: `${colour} piece-${place.piece}` },
      Boolean(badge(place)) && svg("use", { href: `#${colour}`, y: 4 }),
      svg("use", { href: `#${colour}` }),
      svg("circle", { class: "rim", r: 15.5 }), svg("circle", { class: "heart", r: 11 }),
      label("letter", [0, 0], place.piece ?? ""))];
  },
  height(place) {
    const [x, y] = spot(place), text = badge(place);
    return text ? [at([x + 16, y + 16], { class: "badge" }, svg("circle", { r: 10 }), label("", [0, 0], text))] : [];
  },
});

/** @param {Table.Place} place */
const badge = place => (place.strong ? "+" : place.count > 1 && place.count);

/** @type {(places: Table.Place[], turned: boolean) => Layout} */
export function squareLayout(places, turned) {
  const square = 52, edge = 28, last = Math.max(...places.map(place => place.x)), side = (last + 1) * square + 2 * edge;
  /** @type {(place: Table.Place) => Point} */
  const spot = ({ x, y }) => [edge + ((turned ? last - x : x) + 0.5) * square, edge + ((turned ? y : last - y) + 0.5) * square];
  return layout([side, side], spot, [square, square], [
    box("maple", edge, edge, side - 2 * edge, side - 2 * edge, 2),
    ...places.flatMap(place => {
      const [x, y] = spot(place);
      return [
        ...((place.x + place.y) % 2 ? [] : [box("oak", x - square / 2, y - square / 2, square, square)]),
        ...(place.y ? [] : [label("coordinate small", [x, side - 16], place.label[0])]),
        ...(place.x ? [] : [label("coordinate small", [16, y], place.label.slice(1))]),
      ];
    }),
  ]);
}

/** @type {(places: Table.Place[], turned: boolean) => Layout} */
export function hexLayout(places, turned) {
  const across = 50, half = 29, sign = turned ? -1 : 1, points = places.filter(place => place.kind === "point");
  const reserves = places.some(place => place.kind === "reserve" && place.count);
  const size = /** @type {Point} */ ([8 * across + (reserves ? 140 : 96), 16 * half + 124]), middle = [4 * across + 48, size[1] / 2];
  /** @type {(x: number, y: number) => Point} */
  const point = (x, y) => [middle[0] + sign * (x - 4) * across, middle[1] - sign * (y - 8) * half];
  /** @type {(place: Table.Place) => Point} */
  const spot = ({ kind, x, y }) => (kind === "reserve" ? [size[0] - 36, point(x, y)[1]] : point(x, y));
  /** @param {number} steps from the middle to a corner */
  const hexagon = steps => `M${[[0, 2], [1, 1], [1, -1], [0, -2], [-1, -1], [-1, 1]].map(([x, y]) => point(4 + x * steps, 8 + y * steps)).join(" ")}z`;
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => points.some(place => place.x === x && place.y === y);

  // Lines join neighbours, so none crosses the hole.
  const lines = points.flatMap(({ x, y }) => [[x, y + 2], [x + 1, y + 1], [x + 1, y - 1]]
    .filter(([nx, ny]) => has(nx, ny)).map(([nx, ny]) => `M${point(x, y)} ${point(nx, ny)}`));
  const ends = points.flatMap(({ x, y, label: name }) => [-1, 1]
    .filter(way => !has(x, y + 2 * way) && !has(x, y + 4 * way)).map(way => label("coordinate small", point(x, y + 1.62 * way), name)));
  return layout(size, spot, [across, 2 * half], [
    svg("path", { class: "plate", d: hexagon(4) }),
    svg("path", { class: "lines", d: lines.join("") }),
    svg("path", { class: "dots", d: points.map(place => `M${spot(place)}h0`).join("") }),
    svg("path", { class: "hole", d: hexagon(0.6) }), star(point(4, 8), 0.9),
    ...ends,
  ]);
}
