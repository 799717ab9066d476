// The analysis of a position, which is pasted, set up, or named by the page's address.

/** @import { Request, Table } from "zar-engine" */
import { button, fill, html, keepFocus, select, toggle } from "../dom.js";
import { engine } from "../engine.js";
import { gameName } from "../lobby.js";
import { language, say } from "../words.js";
import { Output } from "./output.js";
import { Setup } from "./setup.js";

/** The grid of scores goes to so many points away, and so many moves are listed. */
const mostAway = 7, top = 5;

export class PositionView {
  #output = new Output();
  #setup = new Setup(request => this.#ask(request));
  #heading = html("div");
  #text = html("input", { "data-key": "position", "dir": "ltr", "required": true, "autocomplete": "off", "autocapitalize": "off", "spellcheck": "false" });
  #textLabel = html("span");
  #choices = html("div");
  #extras = html("div", { class: "fields" });
  element = html("div", { class: "analysis" },
    html("section", { class: "card" }, this.#heading,
      html("form", { class: "fields", submit: event => this.#submit(event) }, html("label", { class: "wide" }, this.#textLabel, this.#text), this.#choices),
      this.#setup.element, this.#output.status, this.#extras),
    this.#output.frame);

  /** What is chosen beside the text. It is empty while the position is to tell. */
  #rules = "";
  #grids = { rolls: false, scores: false };
  /** @type {{position: string, rules: string, diced: boolean} | undefined} The position that was answered last. */
  #answered;
  /** The address and the language of what is shown. */
  #shown = { hash: "", language };

  /** @param {Table.Lobby} [lobby] */
  show(lobby) {
    const games = (lobby?.games ?? []).map(({ game, dice }) => ({
      rules: game === "backgammon" ? "backgammon+Cube" : game, name: lobby ? gameName(lobby, game) : game, dice,
    }));
    fill(this.#heading, {}, html("h2", {}, say("analysis.position")), html("p", { class: "soft" }, say("analysis.position.about")));
    this.#textLabel.textContent = say("analysis.id");
    fill(this.#choices, {},
      select("rules", say("game"), [["", say("analysis.auto")], ...games.map(({ rules, name }) => [rules, name])], this.#rules, rules => (this.#rules = rules)),
      html("button", { "class": "primary", "data-key": "analyse" }, say("analysis.go")));
    this.#setup.show(games.filter(game => game.dice).map(({ rules, name }) => [rules, name]));
    this.#output.draw();
    this.#showExtras();
    if (location.hash !== this.#shown.hash || language !== this.#shown.language) this.#followAddress();
  }

  #followAddress() {
    const link = new URLSearchParams(location.hash.slice(1)), position = link.get("position");
    this.#shown = { hash: location.hash, language };
    if (!position) return;
    this.#text.value = position;
    this.#grids = { rolls: link.has("rolls"), scores: link.has("scores") };
    this.#ask({ position, rules: link.get("rules") ?? undefined });
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    // eXtreme Gammon copies a diagram and an analysis along with the ID.
    const xgids = this.#text.value.match(/XGID=\S+/g) ?? [];
    this.#ask({ position: xgids.length === 1 ? xgids[0] : this.#text.value, rules: this.#rules || undefined });
  }

  /** @param {Request} request */
  async #ask(request) {
    this.#answered = undefined;
    this.#showExtras();
    await this.#output.run(async signal => {
      const zar = await engine(), { position = "", rules = "" } = await zar.moves(request);
      const board = await zar.moves({ position, rules, boards: true }).catch(() => undefined); // only Tavla's board has arrays
      signal.throwIfAborted();
      this.#answered = { position, rules, diced: Boolean(board?.board) };
      if (board) this.#setup.load(board);
      if (request.board) this.#text.value = position;
      this.#enterInAddress(position, rules);
      const grids = board?.board && { rolls: this.#grids.rolls, scores: this.#grids.scores ? mostAway : undefined };
      const { page = "" } = await zar.analyze({ position, rules, top, ...grids, signal, page: language });
      signal.throwIfAborted();
      return page;
    }, "analysis.no.position");
    keepFocus(() => this.#showExtras());
    this.#output.frame.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** The address keeps the position after its "#", which no server gets to see. @type {(position: string, rules: string) => void} */
  #enterInAddress(position, rules) {
    const grids = Object.entries(this.#grids).filter(([, on]) => on).map(([name]) => `&${name}`);
    if (!this.element.isConnected) return;
    history.replaceState(null, "", `#${new URLSearchParams({ position, rules })}${grids.join("")}`);
    this.#shown.hash = location.hash;
  }

  #showExtras() {
    if (!this.#answered) return void fill(this.#extras, {});
    const { position, rules, diced } = this.#answered;
    /** @type {(name: "rolls" | "scores", label: string) => HTMLElement} */
    const grid = (name, label) => toggle(name, label, this.#grids[name], on => {
      this.#grids[name] = on;
      this.#ask({ position, rules });
    });
    // A browser that keeps its clipboard to itself still shows the link.
    const link = html("input", { "data-key": "link", "dir": "ltr", "readonly": true, "value": location.href, "aria-label": say("analysis.link") });
    const copy = button("copy", say("analysis.link"), () => {
      link.select();
      navigator.clipboard?.writeText(link.value).then(() => (copy.textContent = say("analysis.copied")), () => {});
    });
    fill(this.#extras, {}, diced && [grid("rolls", say("analysis.rolls")), grid("scores", say("analysis.scores"))], html("div", { class: "link" }, link, copy));
  }
}
