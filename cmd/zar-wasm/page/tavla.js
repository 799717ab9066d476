// The board with two rows of points, a bar and trays.

/** @import { Table } from "zar-engine" */
/** @import { Layout, Point } from "./shapes.js" */
import { svg } from "./dom.js";
import { at, box, frame, label, star } from "./shapes.js";

const column = 46, edge = 16, top = 30, field = 500, tallest = 5;
const width = 2 * edge + 14 * column + 10, height = field + 2 * top;

/** @param {number} x */
const middleOf = x => edge + (x + 0.5) * column + (x === 13 ? 12 : 0);

/** Where the dice of the near side and of the far side fall. @type {(near: boolean) => Point} */
export const diceSpot = near => [middleOf(near ? 9.5 : 2.5), height / 2];

/** Where the cube stands: 1 is with the near side, -1 with the far one. @type {(towards: number) => Point} */
export const cubeSpot = towards => [middleOf(6), height / 2 + towards * (field / 2 - 24)];

/** How many checkers of a place are drawn. @param {Table.Place} place */
const drawn = ({ kind, count }) => Math.min(count, kind === "off" ? Infinity : kind === "bar" ? 4 : tallest);

/** @type {(places: Table.Place[], turned: boolean, sameWay?: boolean) => Layout} */
export function tavlaLayout(places, turned, sameWay) {
  /** Where both sides go the same way round, p2 sees the points turned by half a circle. @param {Table.Place} place */
  const columnOf = ({ kind, x }) => (turned && sameWay && kind === "point" ? 12 - x : x);
  /** 1 in the near row, and -1 in the far one. @param {Table.Place} place */
  const rowOf = place => ((place.y === 0) === turned ? -1 : 1);
  /** @type {(place: Table.Place, inwards: number) => Point} */
  const fromEdge = (place, inwards) => [middleOf(columnOf(place)), height / 2 + rowOf(place) * (field / 2 - inwards)];

  /** @type {Layout["spot"]} */
  const spot = (place, n) => {
    if (place.kind === "off") return fromEdge(place, 11 + 15 * n);
    if (place.kind === "bar") return fromEdge(place, field / 2 - 52 - 42 * Math.min(n, 3));
    return fromEdge(place, 22 + 42 * Math.min(n, tallest - 1));
  };

  /** @type {Layout["area"]} */
  const area = place => ({ x: middleOf(columnOf(place)) - column / 2, y: rowOf(place) > 0 ? height / 2 + 14 : top, width: column, height: field / 2 - 14 });

  /** @param {Table.Place} place */
  const empty = place => {
    const { x, y, height } = area(place), [, foot] = fromEdge(place, 0), [middle, tip] = fromEdge(place, 208);
    if (place.kind === "off") return [box("cedar", x - 1, y, column + 2, height, 4)];
    if (place.kind !== "point") return [];
    const wood = (place.x + (place.x > 6 ? 1 : 0) + place.y) % 2 ? "walnut" : "oak";
    return [
      svg("path", { class: wood, d: `M${x + 1} ${foot}L${middle} ${tip} ${x + column - 1} ${foot}z` }),
      svg("circle", { class: wood, cx: middle, cy: tip, r: 3 }),
      label("coordinate", fromEdge(place, -13), place.label),
    ];
  };

  return {
    size: [width, height], spot, area,
    backdrop: [
      ...frame([width, height]),
      ...[edge, edge + 7 * column].map(x => box("maple", x, top, 6 * column, field, 2)),
      box("cedar", middleOf(6) - 18, top, 36, field, 3), box("hinge", middleOf(6) - 1, top, 2, field),
      star(diceSpot(false), 1.3), star(diceSpot(true), 1.3),
      ...places.flatMap(empty),
    ],
    pieces: (place, colour) => Array.from({ length: drawn(place) }, (_, n) => at(spot(place, n), { class: colour },
      place.kind === "off" ? box("slab", -21, -6.5, 42, 13, 3) : svg("use", { href: `#${colour}` }))),
    height: (place, colour) => (place.count > drawn(place) ? [at(spot(place, place.count), { class: colour }, label("count", [0, 0], place.count))] : []),
  };
}
