// Moves pieces by touch, mouse and keyboard. The table's targets are all that it knows of the rules.

/** @import { Table } from "zar-engine" */
/** @import { Board } from "./board.js" */
import { focus, set, svg } from "./dom.js";
import { say } from "./words.js";

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Hand {
  /** @type {Table.Step[]} */
  #targets = [];
  /** @type {string | undefined} The place of the piece that is picked up. */
  #held;
  /** @type {Table.Route[]} Where it can go in several steps. */
  #routes = [];
  /** @type {Promise<unknown>} Fulfilled once they are known. */
  #routing = Promise.resolve();
  /** @type {string | undefined} The only piece that can move. It is picked up by itself, and stays so. */
  #only;
  /** @type {string[] | undefined} The places that were tapped while a step was on its way to the table. */
  #early;
  /** @type {{x: number, y: number, again: boolean, moved?: boolean} | undefined} The press that may become a drag. */
  #press;

  /**
   * @param {Board} board
   * @param {(steps: string[], dragged: boolean) => void} play
   * @param {(label: string) => Promise<Table.Route[]>} routes
   */
  constructor(board, play, routes) {
    this.board = board;
    this.play = play;
    this.routes = routes;
    board.element.addEventListener("pointerdown", event => this.#down(event));
    board.element.addEventListener("keydown", event => this.#key(event));
    // A screen reader clicks without a pointer.
    board.element.addEventListener("click", event => event.detail || this.#choose(placeOf(event.target)));
    addEventListener("pointermove", event => this.#drag(event));
    addEventListener("pointerup", event => this.#up(event));
    addEventListener("pointercancel", () => this.#release());
  }

  /** @param {Table.Step[]} targets the steps that may be played now */
  offer(targets) {
    this.#targets = targets;
    const sources = new Set(targets.filter(step => step.to).map(step => step.from));
    this.#only = sources.size === 1 ? [...sources][0] : undefined;
    this.#pick(this.#only);
  }

  /** Takes up the taps that came while the table was at work. */
  resume() {
    const early = this.#early ?? [];
    this.#early = undefined;
    early.forEach(id => this.#choose(id));
  }

  /** @param {string | undefined} id */
  #pick(id) {
    const targets = this.#targets, place = this.board.places.get(id ?? "");
    this.#held = id;
    this.#routes = [];
    this.#draw();
    if (!place) return;
    this.#routing = this.routes(place.label).then(routes => {
      if (id !== this.#held || targets !== this.#targets) return;
      this.#routes = routes.filter(route => route.to !== id);
      this.#draw();
    });
  }

  /** The steps that end on a place, if any do. @param {string} id */
  #stepsTo(id) {
    const step = this.#targets.find(target => target.from === this.#held && target.to === id);
    return step ? [step] : this.#routes.find(route => route.to === id)?.steps;
  }

  /** @param {string} id */
  #movable(id) {
    return this.#targets.some(target => target.from === id);
  }

  /** @param {string | undefined} id */
  #choose(id, dragged = false) {
    if (!id) return;
    if (this.#early) return void this.#early.push(id);
    const steps = this.#stepsTo(id);
    if (steps) this.#send(steps.map(step => step.step), dragged);
    else if (id === this.#held) this.#pick(this.#only);
    else if (this.#movable(id) && !dragged) this.#pick(id);
    else if (this.#held) this.#tryFar(this.#held, id, dragged);
  }

  /** Plays to a place that only a route can reach. If none does, the table tells why. @type {(from: string, to: string, dragged: boolean) => Promise<void>} */
  async #tryFar(from, to, dragged) {
    const targets = this.#targets, labels = [from, to].map(id => this.board.places.get(id)?.label);
    await this.#routing;
    if (from === this.#held && targets === this.#targets) this.#send(this.#stepsTo(to)?.map(step => step.step) ?? [labels.join(" ")], dragged);
  }

  /** @type {(steps: string[], dragged: boolean) => void} */
  #send(steps, dragged) {
    this.#early = [];
    this.play(steps, dragged);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const id = placeOf(event.target), again = id === this.#held;
    if (event.button || !id) return;
    if (!again || this.#early) this.#choose(id);
    if (id === this.#held && !this.#early) this.#press = { x: event.clientX, y: event.clientY, again };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press, parts = this.board.tops.get(this.#held ?? "");
    if (!press || !parts) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y], scale = this.board.element.getScreenCTM()?.a ?? 1;
    if (!press.moved && Math.hypot(dx, dy) < 8) return;
    for (const element of parts) {
      if (!press.moved) element.parentNode?.append(element);
      element.style.translate = `${dx / scale}px ${dy / scale}px`;
    }
    press.moved = true;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press, id = placeOf(document.elementFromPoint(event.clientX, event.clientY));
    this.#release();
    if (press?.moved ? id !== this.#held : press?.again) this.#choose(id, press?.moved);
  }

  #release() {
    this.#press = undefined;
    this.board.tops.get(this.#held ?? "")?.forEach(element => element.style.removeProperty("translate"));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const id = placeOf(event.target), here = this.board.top(id), way = arrows[event.key];
    if (event.key === "Escape") {
      this.#pick(this.#only);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#choose(id);
      if (id === this.#held) focus(".place.target");
    } else if (way && here) {
      // The nearest stop in that direction; a step aside counts for more than a step ahead.
      const stops = [...this.board.hand.querySelectorAll("[tabindex]")].map(element => {
        const [x, y] = this.board.top(placeOf(element)) ?? here, [dx, dy] = [x - here[0], y - here[1]];
        const ahead = dx * way[0] + dy * way[1];
        return { id: placeOf(element), cost: ahead > 0 ? ahead + 2 * Math.abs(dx * way[1] + dy * way[0]) : Infinity };
      }).filter(stop => stop.cost < Infinity).sort((a, b) => a.cost - b.cost);
      if (stops.length) focus(`[data-place="${stops[0].id}"]`);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** The elements stay from one drawing to the next, since a browser forgets a touch whose element is gone. */
  #draw() {
    const { board } = this, known = new Map([...board.hand.children].map(element => [placeOf(element), element]));
    for (const [id, element] of known) if (!board.places.has(id ?? "")) element.remove();
    for (const place of board.places.values()) {
      const { id } = place, steps = this.#stepsTo(id);
      const role = steps ? (steps.length > 1 ? "target far" : "target") : id === this.#held ? "held" : this.#movable(id) ? "movable" : "";
      const element = known.get(id) ?? board.hand.appendChild(svg("g", { "data-place": id, "role": "button" }, svg("rect"), svg("circle")));
      const mover = board.places.get(this.#held ?? "")?.side, [cx, cy] = board.top(id, steps && place.side === mover ? 1 : 0) ?? [];
      const content = place.count ? say(board.colour(place.side), place.count) : say("empty");
      set(element.children[0], { ...board.layout.area(place), rx: 8 });
      set(element.children[1], { cx, cy, r: 22 });
      set(element, {
        "class": `place ${role}`, "tabindex": role ? 0 : undefined, "aria-pressed": String(role === "held"), "aria-disabled": String(!role),
        "aria-label": [place.label, place.piece, content, steps && say("target")].filter(Boolean).join(", "),
      });
    }
  }
}

/** @param {EventTarget | null} target */
export const placeOf = target => (target instanceof Element && target.closest("[data-place]")?.getAttribute("data-place")) || undefined;
