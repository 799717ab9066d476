// The menu: the matches in hand, a quick match, the coffeehouse, the position of the day and the settings.

/** @import { Table } from "zar-engine" */
/** @import { Session } from "./session.js" */
import { button, fill, html, keepFocus, radios, svg, toggle } from "./dom.js";
import { keepAll, missingFiles } from "./offline.js";
import { remember, remembered } from "./storage.js";
import { figure, say } from "./words.js";

/** What is chosen for a quick match at first, by its name in the command "new". @type {Record<string, string>} */
const usual = { level: "medium", length: "3" };

/** The name of a player who has given none. The table translates it wherever it shows it. */
const nameless = "You";

export class Lobby {
  /** The game that is chosen for a quick match. */
  game = "";
  #session;
  #analyse;
  #toast = html("p", { class: "toast", role: "alert" });
  #welcome = html("div", { class: "welcome" });
  #shelf = html("div", { class: "shelf" });
  #quick = html("section", { class: "card quick" });
  #tools = html("section", { class: "card tools" });
  #side = html("div");
  // The field stays from one drawing to the next, so that nothing typed is lost.
  #name = html("input", { "data-key": "name", "maxlength": 24, "dir": "auto", "change": () => this.#rename() });
  #nameLabel = html("span");
  #toggles = html("div");
  #offline = html("div", { class: "offline" });
  element = html("div", { class: "lobby" }, this.#toast, this.#welcome, this.#shelf,
    html("div", {}, this.#quick,
      html("section", { class: "card settings" }, html("label", {}, this.#nameLabel, this.#name), this.#toggles, this.#offline), this.#tools),
    this.#side);

  /**
   * @param {Session} session
   * @param {(analysis: "review" | "position") => void} analyse
   */
  constructor(session, analyse) {
    this.#session = session;
    this.#analyse = analyse;
  }

  /**
   * @param {Table.State} state
   * @param {Table.Lobby} lobby
   * @param {string} [warning]
   */
  show({ profile }, lobby, warning) {
    const matches = [...lobby.matches, ...lobby.named ?? []];
    fill(this.#toast, { hidden: !warning }, warning);
    fill(this.#welcome, {}, html("p", { class: "eyebrow" }, say("tagline")), html("h2", {}, say("welcome")));
    fill(this.#shelf, { hidden: !matches.length }, matches.map(match => this.#shelved(match, lobby)));
    this.#showQuickMatch(lobby);
    this.#showTools();
    fill(this.#side, {}, profile && this.#daily(profile), profile?.drill && this.#drill(profile.drill), this.#coffeehouse(lobby));
    if (profile) this.#showSettings(profile.settings);
    this.#showOffline();
  }

  /** @type {(match: Table.Shelved, lobby: Table.Lobby) => HTMLElement} */
  #shelved(match, lobby) {
    const command = `resume ${match.name ?? match.mode}`, game = match.rules_name.split("+")[0];
    return button(command, [
      icon(game),
      html("span", {}, html("b", {}, html("bdi", {}, match.opponent)),
        html("small", {}, `${gameName(lobby, game)} · ${match.score.map(n => figure(n)).join(" – ")}`)),
      html("em", {}, say(match.over ? "finished" : "resume")),
    ], () => this.#session.run(command), match.over ? "card over" : "card");
  }

  /** @param {Table.Lobby} lobby */
  #showQuickMatch(lobby) {
    const offer = lobby.games.find(({ game }) => game === remembered("game")) ?? lobby.games[0];
    /** @type {Record<string, string>} */
    const order = {};
    /** @type {(name: string, value: string) => void} */
    const choose = (name, value) => {
      remember(name, value);
      keepFocus(() => this.#showQuickMatch(lobby));
    };
    /** @type {(name: "game" | "level" | "length" | "starter" | "setup", values: string[] | undefined, show: (value: string) => (Node | string)[]) => HTMLElement | undefined} */
    const choice = (name, values, show) => {
      if (!values) return undefined;
      order[name] = values.find(value => value === (remembered(name) ?? usual[name])) ?? values[0];
      const field = radios(name, say(name), values, order[name], show, value => choose(name, value));
      field.append(html("small", {}, offer.labels[order[name]]?.about));
      return field;
    };
    /** @type {(name: string, label: string, usually: string) => HTMLElement} */
    const option = (name, label, usually) => {
      order[name] = remembered(`${name}.${offer.game}`) ?? usually;
      return toggle(name, label, order[name] === "on", on => choose(`${name}.${offer.game}`, on ? "on" : "off"));
    };
    /** @param {string} value */
    const named = value => [offer.labels[value]?.name ?? value];

    this.game = offer.game;
    fill(this.#quick, {}, html("h3", {}, say("quick")),
      choice("game", lobby.games.toSorted((a, b) => Number(!a.dice) - Number(!b.dice)).map(({ game }) => game), game => [icon(game), gameName(lobby, game)]),
      choice("level", offer.levels, named),
      choice("length", offer.lengths?.map(String), length => [figure(Number(length))]),
      choice("starter", offer.starters, named),
      choice("setup", offer.setups, named),
      html("div", { class: "options" },
        offer.cube && order.length !== "1" && option("Cube", say("cube"), offer.game === "backgammon" ? "on" : "off"),
        option("tutor", say("tutor"), "off"),
        button("new", say("new"), () => this.#session.run(`new ${Object.entries(order).flat().join(" ")}`), "primary")));
  }

  /** @param {Table.Lobby} lobby */
  #coffeehouse({ masters }) {
    return html("section", { class: "card coffeehouse" },
      html("h3", {}, say("coffeehouse")), html("p", { class: "soft" }, say("coffeehouse.about")),
      html("ol", {}, masters.map((master, n) => html("li", { class: master.beaten ? "beaten" : master.open ? "open" : "" },
        button(`master ${n + 1}`, [
          html("i", {}, master.beaten ? "✓" : figure(n + 1)),
          html("span", {}, html("b", {}, master.name),
            html("small", {}, master.beaten ? master.title : master.open ? master.about : say("coffeehouse.closed", masters[n - 1].name))),
          html("small", {}, say("match.to", master.length)),
        ], master.open && (() => this.#session.run(`coffeehouse ${master.level}`)))))));
  }

  /** @param {Table.Profile} profile */
  #daily(profile) {
    return html("section", { class: "card daily" },
      html("h3", {}, say("daily")), html("p", {}, say("daily.about")),
      html("div", { class: "figures" },
        html("p", {}, html("b", {}, figure(profile.streak)), say("daily.streak")),
        html("p", {}, html("b", {}, figure(profile.points)), say("daily.points")),
        button("daily", profile.daily_done ? say("daily.again") : say("daily.solve"), () => this.#session.run("daily"))));
  }

  #showTools() {
    fill(this.#tools, {}, html("h3", {}, say("analysis")), html("p", { class: "soft" }, say("analysis.about")),
      html("div", { class: "buttons" },
        button("open review", say("analysis.match"), () => this.#analyse("review")),
        button("open position", say("analysis.position"), () => this.#analyse("position"))));
  }

  /** @param {Table.Progress} progress */
  #drill({ due, learnt }) {
    return html("section", { class: "card" }, html("h3", {}, say("drill")),
      html("div", { class: "figures" },
        html("p", {}, html("b", {}, figure(due)), say("drill.due")),
        html("p", {}, html("b", {}, figure(learnt)), say("drill.learnt")),
        button("drill", say("drill.start"), () => this.#session.run("drill"))));
  }

  /** @param {Table.Settings} settings */
  #showSettings({ name, pips, forced }) {
    this.#nameLabel.textContent = say("name");
    if (document.activeElement !== this.#name) this.#name.value = name === nameless ? "" : name;
    fill(this.#toggles, {},
      toggle("pips", say("setting.pips"), pips, on => this.#session.run(`set pips ${on}`)),
      toggle("forced", say("setting.forced"), forced, on => this.#session.run(`set forced ${on}`)));
  }

  #rename() {
    this.#session.run(`set name ${this.#name.value.trim() || nameless}`);
  }

  async #showOffline() {
    const missing = await missingFiles().catch(() => undefined);
    /** @param {string} text */
    const tell = text => fill(this.#offline, {}, html("small", { role: "status" }, text));
    const keep = () => {
      tell(say("offline.keeping"));
      keepAll().then(() => tell(say("offline.kept")), () => tell(say("download.failed")));
    };
    if (missing?.length) fill(this.#offline, {}, button("offline", say("offline.keep"), keep));
    else if (missing) tell(say("offline.kept"));
  }
}

/** @param {string} game */
const icon = game => svg("svg", { "class": "icon", "viewBox": "0 0 1 1", "aria-hidden": true }, svg("use", { href: `#icon-${game}` }));

/** @type {(lobby: Table.Lobby, game: string) => string} */
export const gameName = (lobby, game) => lobby.games.find(offer => offer.game === game)?.labels[game].name ?? game;
