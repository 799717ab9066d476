// The menu: a quick match, the coffeehouse, the position of the day and the settings.

/** @import { Table } from "zar-engine" */
/** @import { Run } from "./main.js" */
import { confirm } from "./dialogs.js";
import { button, html, keepFocus, svg } from "./dom.js";
import { figure, say } from "./words.js";

/** What is chosen for the next quick match, by its name in the command "new". @type {Record<string, string>} */
const chosen = { level: "medium", length: "3" };

/** The name of a player who has given none. The table translates it wherever it shows it. */
const nameless = "You";

/** @type {(state: Table.State, lobby: Table.Lobby, run: Run) => HTMLElement} */
export function lobbyView(state, lobby, run) {
  const resumable = [...lobby.matches, ...lobby.named ?? []].filter(match => !match.over);
  return html("div", { class: "lobby" },
    html("div", { class: "welcome" }, html("p", { class: "eyebrow" }, say("tagline")), html("h2", {}, say("welcome"))),
    resumable.length > 0 && html("div", { class: "resumable" }, resumable.map(match => button(`resume ${match.name ?? match.mode}`, [
      icon(match.game),
      html("span", {}, html("b", {}, html("bdi", {}, match.opponent)),
        html("small", {}, `${lobby.games.find(offer => offer.game === match.game)?.labels[match.game].name} · ${match.score.map(n => figure(n)).join(" – ")}`)),
      html("em", {}, say("resume")),
    ], () => run(`resume ${match.name ?? match.mode}`), "card"))),
    html("div", {}, quickMatch(state, lobby, run), state.profile && settings(state.profile.settings, run)),
    html("div", {}, state.profile && daily(state.profile, run), coffeehouse(lobby, run)));
}

/** @param {string} game */
const icon = game => svg("svg", { "class": "icon", "viewBox": "0 0 1 1", "aria-hidden": true }, svg("use", { href: `#icon-${game}` }));

/** @type {(key: string, label: string, checked: boolean, change: (word: string) => void) => HTMLElement} */
const toggle = (key, label, checked, change) => html("label", { class: "toggle" },
  html("input", { "type": "checkbox", "data-key": key, checked, "change": () => change(checked ? "off" : "on") }), label);

/** @type {(state: Table.State, lobby: Table.Lobby, run: Run) => HTMLElement} */
function quickMatch(state, lobby, run) {
  const offer = lobby.games.find(({ game }) => game === chosen.game) ?? lobby.games[0];
  /** @type {string[]} */
  const command = [];
  /** @type {(name: string, value: string) => void} */
  const choose = (name, value) => {
    chosen[name] = value;
    keepFocus(() => card.replaceWith(quickMatch(state, lobby, run)));
  };
  /** @type {(name: "game" | "level" | "length" | "starter" | "setup", values: string[] | undefined, show: (value: string) => (Node | string)[]) => HTMLElement | undefined} */
  const choice = (name, values, show) => {
    if (!values) return undefined;
    const current = values.includes(chosen[name]) ? chosen[name] : values[0];
    command.push(name, current);
    return html("fieldset", { class: name }, html("legend", {}, say(name)), html("div", {}, values.map(value => html("label", {},
      html("input", { "type": "radio", name, "data-key": `${name} ${value}`, "checked": value === current, "change": () => choose(name, value) }),
      show(value)))), html("small", {}, offer.labels[current]?.about));
  };
  /** @type {(name: string, label: string) => HTMLElement} */
  const option = (name, label) => {
    if (chosen[name] === "on") command.push(name, "on");
    return toggle(name, label, chosen[name] === "on", word => choose(name, word));
  };
  /** @param {string} value */
  const named = value => [offer.labels[value]?.name ?? value];
  const begin = () => (state.actions.includes("new")
    ? run(`new ${command.join(" ")}`)
    : confirm(say("confirm.new"), () => run("resume quick", "resign", `new ${command.join(" ")}`)));

  const card = html("section", { class: "card quick" }, html("h3", {}, say("quick")),
    choice("game", lobby.games.map(({ game }) => game), game => [icon(game), lobby.games.find(one => one.game === game)?.labels[game].name ?? game]),
    choice("level", offer.levels, named),
    choice("length", offer.lengths?.map(String), length => [figure(Number(length))]),
    choice("starter", offer.starters, named),
    choice("setup", offer.setups, named),
    html("div", { class: "options" }, offer.cube && option("Cube", say("cube")), option("tutor", say("tutor")), button("new", say("new"), begin, "primary")));
  return card;
}

/** @type {(lobby: Table.Lobby, run: Run) => HTMLElement} */
const coffeehouse = (lobby, run) => html("section", { class: "card coffeehouse" },
  html("h3", {}, say("coffeehouse")), html("p", { class: "soft" }, say("coffeehouse.about")),
  html("ol", {}, lobby.masters.map((master, n) => html("li", { class: master.beaten ? "beaten" : master.open ? "open" : "" },
    button(`master ${n + 1}`, [
      html("i", {}, master.beaten ? "✓" : figure(n + 1)),
      html("span", {}, html("b", {}, master.name), html("small", {}, master.beaten ? master.title : master.about)),
      html("small", {}, say("match.to", master.length)),
    ], master.open && (() => run(`coffeehouse ${master.level}`)))))));

/** @type {(profile: Table.Profile, run: Run) => HTMLElement} */
const daily = (profile, run) => html("section", { class: "card daily" },
  html("h3", {}, say("daily")), html("p", {}, say("daily.about")),
  html("div", { class: "figures" },
    html("p", {}, html("b", {}, figure(profile.streak)), say("daily.streak")),
    html("p", {}, html("b", {}, figure(profile.points)), say("daily.points")),
    button("daily", profile.daily_done ? say("daily.again") : say("daily.solve"), () => run("daily"))));

/** @type {(settings: Table.Settings, run: Run) => HTMLElement} */
function settings({ name, pips, forced }, run) {
  /** @type {HTMLInputElement} */
  const input = html("input", {
    "data-key": "name", "value": name === nameless ? "" : name, "maxlength": 24, "dir": "auto",
    "change": () => run(`set name ${input.value.trim() || nameless}`),
  });
  return html("section", { class: "card settings" },
    html("label", {}, say("name"), input),
    toggle("pips", say("setting.pips"), pips, word => run(`set pips ${word}`)),
    toggle("forced", say("setting.forced"), forced, word => run(`set forced ${word}`)));
}
