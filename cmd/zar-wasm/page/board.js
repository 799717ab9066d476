// Draws any board that the table describes.

/** @import { Table } from "zar-engine" */
/** @import { Layout, Point } from "./shapes.js" */
import { fill, svg } from "./dom.js";
import { arrow, at, box, die, label } from "./shapes.js";
import { cubeSpot, diceSpot, tavlaLayout } from "./tavla.js";
import { hexLayout, squareLayout } from "./tzaar.js";

/** @type {Record<string, typeof tavlaLayout>} */
const layouts = { tavla: tavlaLayout, square: squareLayout, hex: hexLayout };

/** @typedef {{face: number, side: Table.Side, spent?: boolean}} Die */

export class Board {
  #backdrop = svg("g");
  #pieces = svg("g", { class: "pieces" });
  #dice = svg("g");
  #cube = svg("g");
  #marks = svg("g");
  /** The layer that takes input. */
  hand = svg("g");
  /** The numbers on the stacks lie above all rings and arrows. */
  #heights = svg("g", { class: "heights" });
  element = svg("svg", { class: "board" }, this.#backdrop, this.#dice, this.#cube, this.#pieces, this.#marks, this.hand, this.#heights);

  /** @type {Map<string, Table.Place>} */
  places = new Map();
  /** @type {Map<string, SVGElement[]>} The top piece of each place, and the number on it. */
  tops = new Map();
  /** @type {Layout} */
  layout = tavlaLayout([], false);
  /** @type {Table.Side} */
  #bottom = "p1";
  #shape = "";

  /**
   * @param {Table.Board} board
   * @param {Table.Side} bottom
   */
  show(board, bottom) {
    this.#bottom = bottom;
    this.#shape = board.shape;
    this.places = new Map(board.places.map(place => [place.id, place]));
    this.layout = layouts[board.shape](board.places, bottom === "p2", board.same_way);
    this.element.setAttribute("viewBox", `0 0 ${this.layout.size.join(" ")}`);
    this.element.style.setProperty("--ratio", String(this.layout.size[0] / this.layout.size[1]));
    fill(this.#backdrop, { "aria-hidden": true }, this.layout.backdrop);
    this.change([]);
  }

  /** @param {Table.Side | undefined} side */
  colour(side) {
    return side === this.#bottom ? "light" : "dark";
  }

  /** Applies an event's changes. @param {Table.Content[]} changes */
  change(changes) {
    for (const content of changes) {
      const place = this.places.get(content.id);
      if (place) this.places.set(content.id, { ...content, label: place.label, kind: place.kind, x: place.x, y: place.y });
    }
    fill(this.#pieces, { "aria-hidden": true });
    fill(this.#heights, { "aria-hidden": true });
    for (const place of this.places.values()) {
      const colour = this.colour(place.side), pieces = this.layout.pieces(place, colour), height = this.layout.height(place, colour);
      this.#pieces.append(...pieces);
      this.#heights.append(...height);
      this.tops.set(place.id, [...pieces.slice(-1), ...height]);
    }
  }

  /**
   * Lets the piece of a step that is on the board already slide to where it stands.
   * @param {Table.Step} step
   * @param {number} duration
   */
  slide(step, duration) {
    const from = this.top(step.from, 1), to = this.top(step.to);
    if (!from || !to) return;
    for (const element of this.tops.get(step.to ?? "") ?? []) {
      element.parentNode?.append(element);
      element.animate({ translate: [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"] }, { duration, easing: "ease-out" });
    }
  }

  /**
   * Where the top piece of a place would be, with so many more on it.
   * @param {string | undefined} id
   * @returns {Point | undefined}
   */
  top(id, more = 0) {
    const place = this.places.get(id ?? "");
    return place && this.layout.spot(place, Math.max(place.count + more - 1, 0));
  }

  /**
   * @param {Die[]} dice
   * @param {boolean} [thrown] makes them tumble
   */
  dice(dice, thrown) {
    fill(this.#dice, { "aria-hidden": true, "class": thrown ? "thrown" : "" }, this.#shape === "tavla" && dice.map((one, n) => {
      const own = dice.filter(other => other.side === one.side), [x, y] = diceSpot(one.side === this.#bottom);
      return die([x + 58 * (own.indexOf(one) - (own.length - 1) / 2), y], one.face, `${this.colour(one.side)} ${one.spent ? "spent" : ""}`, n % 2 ? 7 : -6);
    }));
  }

  /**
   * @param {Table.Cube | undefined} cube
   * @param {Table.Side} onTurn An offered cube lies before this side.
   */
  cube(cube, onTurn) {
    const towards = cube?.owner ? (cube.owner === this.#bottom ? 1 : -1) : 0;
    fill(this.#cube, {}, cube && !cube.crawford && at(cube.offered ? diceSpot(onTurn === this.#bottom) : cubeSpot(towards), { class: "cube" },
      box("", -19, -19, 38, 38, 7), label("", [0, 0], cube.offered ? 2 * cube.value : cube.value)));
  }

  /**
   * Draws plays as arrows, each in its own style. The style "last" is for steps that are on the board already.
   * @param {Partial<Record<"last" | "played" | "best", Table.Step[]>>} plays
   */
  mark(plays) {
    fill(this.#marks, { "aria-hidden": true }, Object.entries(plays).map(([style, steps]) => {
      /** @type {Record<string, number>} */
      const moved = {};
      /** @type {(id: string | undefined, by: number) => number} */
      const shift = (id = "", by) => (moved[id] = (moved[id] ?? 0) + by);
      if (style === "last") steps.forEach(step => [shift(step.from, 1), shift(step.to, step.takes?.length ? 0 : -1)]);
      return svg("g", { class: `marks ${style}` }, steps.flatMap(step => {
        const from = this.top(step.from, shift(step.from, -1) + 1), to = this.top(step.to, shift(step.to, step.takes?.length ? 0 : 1));
        if (!to) return [];
        const bend = from ? Math.min(Math.hypot(to[0] - from[0], to[1] - from[1]) / 5, 40) * (style === "played" ? -1 : 1) : 0;
        return [svg("circle", { cx: to[0], cy: to[1], r: style === "played" ? 23 : 20 }), from && arrow(from, to, bend)];
      }));
    }));
  }
}
