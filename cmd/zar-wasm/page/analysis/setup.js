// Sets a board up by hand.

/** @import { Answer, Board as Arrays, Request, Table } from "zar-engine" */
import { Board } from "../board.js";
import { button, fill, html, keepFocus, radios, select, svg, toggle } from "../dom.js";
import { engine } from "../engine.js";
import { placeOf } from "../hand.js";
import { figure, say } from "../words.js";

const checkers = 15, off = 0, bar = 25, faces = [6, 5, 4, 3, 2, 1];
const rolls = faces.flatMap(high => faces.filter(low => low <= high).map(low => [`${high}${low}`, `${high}-${low}`]));

/** @typedef {"p1" | "p2"} Side */

/** A place of the board, with its number for each side that may stand on it. @typedef {Table.Place & {numbers: Partial<Record<Side, number>>}} Spot */

export class Setup {
  #board = new Board();
  #summary = html("summary");
  #tools = html("div");
  #fields = html("div", { class: "fields" });
  element = html("details", { class: "setup", toggle: () => this.#arrays || this.#reset() },
    this.#summary, html("div", {}, html("div", {}, this.#tools, this.#board.element), this.#fields));

  #analyse;
  /** @type {string[][]} Each game's rules and name. */
  #games = [];
  #rules = "backgammon+Cube";
  /** @type {Arrays | undefined} */
  #arrays;
  #dice = "";
  /** A side to add a checker of, or "remove". */
  #tool = "p1";

  /** @param {(request: Request) => void} analyse */
  constructor(analyse) {
    this.#analyse = analyse;
    this.#board.element.addEventListener("click", event => this.#edit(placeOf(event.target)));
    this.#board.element.addEventListener("keydown", event => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#edit(placeOf(event.target));
    });
  }

  /** @param {string[][]} games */
  show(games) {
    this.#games = games;
    this.#summary.textContent = say("setup.board");
    this.#draw();
  }

  /** Takes over a position that the engine has read. @param {Answer} answer */
  load({ board, rules = "", dice = "" }) {
    if (!board) return;
    this.#arrays = board;
    this.#rules = rules;
    this.#dice = [...dice].sort().reverse().join("");
    this.#draw();
  }

  /** Sets a game's start up. If the engine has failed, Analyse tells. */
  #reset(rules = this.#rules) {
    engine().then(zar => zar.moves({ rules, boards: true })).then(start => this.load(start), () => this.#analyse({ rules }));
  }

  get #sameWay() {
    return this.#rules.startsWith("nardy");
  }

  /** Lays the arrays out as the table would. @type {(arrays: Arrays) => Spot[]} */
  #spots(arrays) {
    /** @type {(id: string, kind: string, x: number, y: number, numbers: Spot["numbers"]) => Spot} */
    const spot = (id, kind, x, y, numbers) => {
      const [p1, p2] = [arrays.p1[numbers.p1 ?? -1] ?? 0, arrays.p2[numbers.p2 ?? -1] ?? 0];
      return { id, label: id, kind, x, y, numbers, count: p1 + p2, side: p1 ? "p1" : p2 ? "p2" : undefined };
    };
    const points = Array.from({ length: 24 }, (_, n) => {
      const point = n + 1, column = Math.max(12 - point, point - 13);
      return spot(String(point), "point", column < 6 ? column : column + 1, point > 12 ? 1 : 0, { p1: point, p2: this.#sameWay ? (point + 11) % 24 + 1 : 25 - point });
    });
    const bars = this.#sameWay ? [] : [spot("p1-bar", "bar", 6, 1, { p1: bar }), spot("p2-bar", "bar", 6, 0, { p2: bar })];
    return [...points, ...bars, spot("p1-off", "off", 13, 0, { p1: off }), spot("p2-off", "off", 13, 1, { p2: off })];
  }

  /** Brings a checker from its tray to a place. The eraser, or the other colour, sends one back. @param {string | undefined} id */
  #edit(id) {
    const arrays = this.#arrays, spot = arrays && this.#spots(arrays).find(one => one.id === id);
    if (!spot) return;
    const removes = this.#tool === "remove" || spot.side && spot.side !== this.#tool, side = /** @type {Side} */ (removes ? spot.side : this.#tool);
    const place = spot.numbers[side];
    if (place === undefined) return;
    const [from, to] = removes ? [place, off] : [off, place];
    if (!arrays[side][from]) return;
    arrays[side][from]--;
    arrays[side][to]++;
    this.#draw();
  }

  #draw() {
    const arrays = this.#arrays;
    if (!arrays) return;
    keepFocus(() => {
      /** @type {Record<string, string>} */
      const tools = { p1: say("setup.light"), p2: say("setup.dark"), remove: say("setup.remove") };
      fill(this.#tools, {}, radios("tool", say("setup.tap"), Object.keys(tools), this.#tool, tool => [tools[tool]], tool => (this.#tool = tool)));
      this.#drawBoard(arrays);
      this.#drawFields(arrays);
    });
  }

  /** @param {Arrays} arrays */
  #drawBoard(arrays) {
    const board = this.#board, places = this.#spots(arrays), side = arrays.turn ?? "p1";
    board.show({ shape: "tavla", places, same_way: this.#sameWay }, "p1");
    board.dice([...this.#dice].map(face => ({ face: Number(face), side })));
    board.cube(arrays.cube && { value: 1, ...arrays.cube }, side);
    fill(board.hand, {}, places.filter(place => place.kind !== "off").map(place => svg("g", {
      "class": "place", "role": "button", "tabindex": 0, "data-place": place.id, "data-key": `place ${place.id}`,
      "aria-label": `${place.label}, ${place.count ? say(board.colour(place.side), place.count) : say("empty")}`,
    }, svg("rect", board.layout.area(place)))));
  }

  /** @param {Arrays} arrays */
  #drawFields(arrays) {
    const { cube, score = [0, 0] } = arrays, sides = [["p1", say("setup.light")], ["p2", say("setup.dark")]];
    const games = this.#games.some(([rules]) => rules === this.#rules) ? this.#games : [...this.#games, [this.#rules, this.#rules]];
    /** @type {(changes: Partial<Arrays>) => void} */
    const change = changes => {
      Object.assign(arrays, changes);
      this.#draw();
    };
    /** @type {(from: number, count: number) => string[][]} */
    const numbers = (from, count) => Array.from({ length: count }, (_, n) => [String(from + n), figure(from + n)]);
    const length = arrays.length ?? 0, empty = () => [checkers, ...Array(bar).fill(0)];
    fill(this.#fields, {},
      select("setup rules", say("game"), games, this.#rules, rules => this.#reset(rules)),
      select("turn", say("setup.turn"), sides, arrays.turn ?? "p1", turn => change({ turn })),
      select("dice", say("dice"), [["", say("setup.unrolled")], ...rolls], this.#dice, dice => {
        this.#dice = dice;
        change({ cube: cube && { ...cube, offered: false } });
      }),
      select("length", say("length"), [["0", say("setup.money")], ...numbers(1, Math.max(length, 25))], String(length), text => change({
        length: Number(text), score: score.map(points => Math.max(Math.min(points, Number(text) - 1), 0)), cube: cube && { ...cube, crawford: false },
      })),
      length > 1 && sides.map(([side, name], n) => select(`score ${side}`, say("setup.score", name), numbers(0, length), String(score[n]),
        text => change({ score: score.with(n, Number(text)) }))),
      cube && select("cube", say("cube"), [1, 2, 4, 8, 16, 32, 64].map(value => [String(value), figure(value)]), String(cube.value ?? 1),
        text => change({ cube: { value: Number(text), owner: text === "1" ? undefined : cube.owner ?? "p1" } })),
      cube?.owner && select("owner", say("setup.owner"), sides, cube.owner, owner => change({ cube: { ...cube, owner } })),
      cube && length > 1 && toggle("crawford", say("crawford"), Boolean(cube.crawford), crawford => change({ cube: { value: 1, crawford } })),
      html("div", { class: "buttons wide" },
        button("clear", say("setup.clear"), () => change({ p1: empty(), p2: empty() })),
        button("reset", say("setup.start"), () => this.#reset()),
        button("analyse board", say("analysis.go"), () => this.#analyse({ board: arrays, rules: this.#rules, dice: this.#dice || undefined }), "primary")));
  }
}
