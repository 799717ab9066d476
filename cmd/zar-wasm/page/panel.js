// What stands beside the board: the messages, and the buttons for what may be done next.

/** @import { Table } from "zar-engine" */
/** @import { Child } from "./dom.js" */
/** @import { Key } from "./words.js" */
import { ask, comparison, confirm } from "./dialogs.js";
import { button, html, notation } from "./dom.js";
import { either, language, say } from "./words.js";

/** Sends commands that are meant for the state which is drawn. @typedef {(...commands: string[]) => void} Act */

/** @type {(state: Table.State, act: Act, news: {told: string[], refusal?: string, loss?: number}) => Child[]} */
export function status(state, act, { told, refusal, loss }) {
  const { match, turn, phase } = state, result = (state.daily ?? state.drill)?.result;
  // For a wrong answer, why it is wrong says more than the verdict, which the two moves repeat.
  const why = state.drill?.result?.why, news = why ? [...result?.right ? told : [], why] : told;
  const ending = match?.ending?.text, warning = refusal || turn?.warning?.text, hint = turn?.hint;
  return [
    html("p", { class: "eyebrow" }, terms(state)),
    html("h2", {}, ending ?? headline(state), phase === "move" && turn?.roll_name && html("i", { lang: "tr" }, ` ${turn.roll_name}`)),
    phase === "move" && !turn?.dice && !warning && html("p", { class: "need" }, need(state)),
    warning ? html("p", { class: "told warning", role: "alert" }, warning) : html("p", { class: "told" }, news.filter(text => text !== ending).join(" ")),
    hint && html("p", { class: "hint links" }, html("span", {}, `${say("master")}: `, notation(hint.text)),
      hint.steps.length > 0 && button("move", say("hint.play"), () => act(`move ${hint.move}`))),
    result && comparison(result.played.text, result.best.text, loss),
  ];
}

/** @param {Table.State} state */
function terms({ match, daily, drill }) {
  const length = (match ?? drill)?.length ?? 0;
  return [
    match && say(match.mode === "coffeehouse" ? "coffeehouse" : "quick"),
    daily && say("daily"),
    daily && new Date(daily.date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" }),
    drill && say("drill"),
    length > 1 && say("match.to", length),
    length > 1 && match && say("game.number", match.number),
    (match ?? drill)?.cube?.crawford && say("crawford"),
  ].filter(Boolean).join(" · ");
}

/** @param {Table.State} state */
function headline({ phase, match, daily, drill, turn }) {
  const name = match?.seats.find(seat => seat.side === turn?.side)?.name ?? "", twoPeople = match && people(match).length > 1;
  if (daily) return daily.result ? say(daily.result.right ? "daily.right" : "daily.wrong") : say("daily.question");
  if (drill) return drill.result ? say(drill.result.right ? "drill.right" : "daily.wrong") : drill.text;
  if (phase === "opening") return say("phase.opening");
  if (phase === "computer") return say("phase.computer", name);
  if (phase !== "reply") return twoPeople ? say("phase.theirs", name) : say("phase.yours");
  const question = say(match?.offer?.kind === "double" ? "phase.doubled" : "phase.reply");
  return twoPeople ? say("addressed", name, question) : question;
}

/** @type {Record<string, Key>} */
const needs = {
  remove: "need.remove", place: "need.place", move: "need.move", jump: "need.jump", combine: "need.combine",
  capture: "need.capture", stack: "need.stack", pass: "need.pass",
};

/** Says what kinds of step a turn without dice may go on with. @param {Table.State} state */
function need({ turn, actions }) {
  const kinds = Object.keys(needs).filter(kind => turn?.targets.some(step => step.kind === kind));
  const text = either([...kinds.map(kind => say(needs[kind])), ...actions.includes("done") ? [say("need.done")] : []]);
  return `${text.charAt(0).toLocaleUpperCase(language)}${text.slice(1)}.`;
}

/** @param {Table.Match} match */
const people = match => match.seats.filter(seat => seat.level === "human");

/** @type {(state: Table.State, act: Act) => Child[]} */
export function mainButtons({ actions, phase, match, turn }, act) {
  /** @type {(action: Table.Action, label: string, style?: string, command?: string) => Child} */
  const offer = (action, label, style, command = action) => actions.includes(action) && button(action, label, () => act(command), style);
  const pass = turn?.targets.find(step => !step.to), players = match ? people(match) : [];
  if (phase === "move") {
    return [
      button("undo", say("undo"), actions.includes("undo") && (() => act("undo"))),
      pass && offer("step", say("pass"), "", `step ${pass.step}`),
      button("done", say("done"), actions.includes("done") && (() => act("done")), "primary"),
    ];
  }
  return [
    phase === "over" && players.length < 2 && offer("leave", say("menu")),
    offer("double", say("double")), offer("nodouble", say("nodouble")),
    offer("drop", say("drop")), offer("beaver", say("beaver")), offer("take", say("take"), "primary"),
    offer("decline", say("decline")), offer("accept", say("accept"), "primary"),
    offer("roll", phase === "opening" ? say("throw") : say("roll"), "primary"),
    offer("next", match ? say("next") : say("drill.next"), "primary"), offer("advance", say("resume"), "primary"),
    ...players.map(({ side, name }) => offer("review", players.length > 1 ? say("review.of", name) : say("review"), "primary", `review ${side}`)),
  ];
}

/**
 * Each aid keeps its place for the whole match, so that none slides under a finger.
 * @type {(state: Table.State, act: Act, racing: boolean, toggleRace: () => void) => Child[]}
 */
export function aids({ actions, match, board, turn }, act, racing, toggleRace) {
  if (!match) return [];
  const { hints } = people(match).find(seat => seat.side === turn?.side) ?? people(match)[0];
  const hintLabel = turn?.warning && !turn.hint ? say("hint.free") : hints ? say("hint", hints) : say("hint.spent");
  return [
    button("hint", hintLabel, actions.includes("hint") && !turn?.hint && (() => act("hint"))),
    match.mode === "quick" && button("takeback", say("takeback"), actions.includes("takeback") && (() => act("takeback"))),
    board?.shape === "tavla" && button("bearoff", say(racing ? "bearoff.stop" : "bearoff"), (racing || actions.includes("bearoff")) && toggleRace),
  ];
}

/**
 * The ways to end a game off the board, and to save it.
 * @type {(state: Table.State, act: Act, enabled: boolean) => Child[]}
 */
export function endings({ actions, phase, match, turn }, act, enabled) {
  if (!match) return [];
  const players = people(match), onTurn = players.find(seat => seat.side === turn?.side) ?? players[0];
  /** @type {(action: "draw" | "concede" | "resign", click: () => void) => Child} */
  const offer = (action, click) => actions.includes(action) && button(action, say(action), enabled && click);
  const concede = () => {
    const question = say("confirm.concede", (match.concede ?? 1) * (match.cube?.value ?? 1));
    confirm(players.length > 1 ? say("addressed", onTurn.name, question) : question, () => act("concede"));
  };
  const resign = () => (players.length > 1
    ? ask(say("confirm.who"), players.map(({ side, name }) => ({ key: `resign ${side}`, label: name, act: () => act(`resign ${side}`) })))
    : confirm(say("confirm.resign"), () => act("resign")));
  return [
    offer("draw", () => act("draw")),
    match.length > 1 && offer("concede", concede),
    offer("resign", resign),
    phase === "over" && button("export", say("export"), () => act("export")),
  ];
}
