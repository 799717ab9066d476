// The example page. It sends commands to the table, and draws the answers: it knows no rule.

/** @import { Table } from "zar-engine" */
import { ask, closeDialog, confirm, showHelp, showReview } from "./dialogs.js";
import { button, download, fill, html, keepFocus, part } from "./dom.js";
import { explain, refusalText, restart } from "./engine.js";
import { Game } from "./game.js";
import { drawHeader } from "./header.js";
import { focusNext } from "./keys.js";
import { Lobby } from "./lobby.js";
import { keepAllSoon } from "./offline.js";
import { pressEnded } from "./presses.js";
import { Session } from "./session.js";
import { profileStorage, remember, remembered } from "./storage.js";
import { language, languages, preferred, say, speak } from "./words.js";

const main = part("main");
const session = new Session({ starting, answered, next, failed, busy });
const game = new Game(session);
const lobby = new Lobby(session);

/** @type {Table.State | undefined} A newcomer's lobby, which stands in until the engine has answered. */
let standIn;
/** @type {(() => string) | undefined} What went wrong last. It is worded when it is drawn, so that it follows the language. */
let warning;
/** @type {unknown} Why the engine does not run. */
let failure;
/** Whether the player has picked a language in this window. */
let picked = false;

function draw() {
  const state = session.state ?? standIn;
  keepFocus(() => {
    drawHeader(changeLanguage,
      session.state?.actions.includes("leave") && (() => session.run("leave")),
      state?.actions.includes("help") && (() => session.run(state.lobby ? `help ${lobby.game}` : "help")));
    main.dataset.phase = state?.phase;
    if (failure) {
      notice(explain(failure), button("retry", say("retry"), retry, "primary"));
    } else if (!state) {
      notice(say("loading"));
    } else if (state.board) {
      mount(game.element);
      game.show(state, state.board, warning?.());
    } else if (state.lobby) {
      mount(lobby.element);
      lobby.show(state, state.lobby, warning?.());
    } else {
      notice(warning?.() ?? say("storage.blocked"),
        button("guest", say("guest"), () => playWithoutSaving(false, "state")),
        state.actions.includes("recover") && button("recover", say("recover"), () => session.run("recover", `set language ${language}`), "primary"));
    }
  });
}

/** @param {HTMLElement} view */
function mount(view) {
  if (view.isConnected) return;
  fill(main, {}, view);
  scrollTo(0, 0);
}

/** @type {(text: string, ...buttons: (HTMLElement | false)[]) => void} */
function notice(text, ...buttons) {
  fill(main, {}, html("div", { class: "notice", role: "status" },
    html("img", { src: "icon.svg", alt: "" }), html("p", {}, text), html("div", { class: "buttons" }, buttons)));
}

/** @type {import("./session.js").Listener["starting"]} */
async function starting(verb, stop) {
  if (!["advance", "review", "hint", "drill"].includes(verb)) return;
  await pressEnded();
  game.thinking(verb === "advance" ? "hurry" : "cancel", stop);
}

/** @type {import("./session.js").Listener["answered"]} */
async function answered(answer, commands, before) {
  const { state, error } = answer, verb = commands[0].split(" ")[0];
  const movedOn = Boolean(before) && before?.revision !== state.revision;
  if (verb !== "state" || movedOn) warning = undefined;
  if (verb === "state" && !picked) await adoptLanguage(state.profile?.settings.language);
  if (error && error.code !== "stopped") warning = refusalText(error);
  if (verb === "state" && before?.board && movedOn) {
    closeDialog();
    game.forget();
    warning ??= () => say("stale");
  }
  if (verb === "advance") keepAllSoon();

  await game.animate(answer, verb === "step");
  await pressEnded();
  part(".spoken").textContent = answer.events.flatMap(event => event.text ?? []).join(" ");
  if (error?.code === "match_in_hand" && verb === "new") {
    warning = undefined;
    confirm(say("confirm.new"), () => session.act(state, "resume quick", "resign", ...commands));
  }
  if (error?.code === "not_saved") {
    ask(say("storage.full"), [{ key: "guest", label: say("guest"), act: () => playWithoutSaving(true, ...commands) }]);
  }
  if (!state.board && verb === "next") warning = toldOnce(answer);
  draw();
  enterInHistory(state, Boolean(error) || verb === "state" && Boolean(before));
  if (answer.review && state.match) showReview(answer.review, state.match, side => session.act(state, `drill mistakes ${side}`, "drill"));
  if (answer.help) showHelp(answer.help);
  if (answer.export) download(answer.export.name, answer.export.text);
}

/** What an answer tells, for as long as the page speaks its language. @param {Table.Answer} answer */
const toldOnce = ({ events, state }) => () => (state.language?.tag === language ? events.flatMap(event => event.text ?? []).join(" ") : "");

/** @type {import("./session.js").Listener["next"]} */
function next(state) {
  return state.phase === "computer" ? "advance" : game.raceOn(state);
}

/** @type {import("./session.js").Listener["failed"]} */
function failed(error) {
  failure = error;
  game.forget();
  draw();
}

/** @type {import("./session.js").Listener["busy"]} */
function busy(isBusy) {
  main.ariaBusy = String(isBusy);
  if (isBusy) return;
  game.hand.resume();
  focusNext();
}

function retry() {
  failure = undefined;
  restart();
  draw();
  openTable();
}

/** @type {(keepProfile: boolean, ...commands: string[]) => void} */
function playWithoutSaving(keepProfile, ...commands) {
  profileStorage.stopSaving(keepProfile);
  session.run(`set language ${language}`, ...commands);
}

/** Takes up the language of the saved profile. @param {string} [tag] */
async function adoptLanguage(tag) {
  if (!tag || tag === language) return;
  if (await speak(tag)) remember("language", tag);
  else warning = missingLanguage(tag);
}

/** @param {string} tag */
const missingLanguage = tag => () => say("language.missing", languages[tag]);

/** The page's own words change at once, and the table's when the engine is free. @param {string} tag */
async function changeLanguage(tag) {
  main.ariaBusy = "true";
  if (await speak(tag)) {
    picked = true;
    remember("language", tag);
    session.run(`set language ${tag}`);
    if (!session.state) await loadStandIn();
  } else {
    warning = missingLanguage(tag);
    main.ariaBusy = String(session.busy);
  }
  draw();
}

async function loadStandIn() {
  standIn = await fetch(`lobby/${language}.json`).then(response => response.json()).catch(() => undefined);
}

/** Shows the saved table, and has it speak the page's language unless it has one of its own. */
async function openTable() {
  await session.run("state");
  const { profile, language: spoken } = session.state ?? {};
  if (profile && !profile.settings.language && spoken?.tag !== language) session.run(`set language ${language}`);
}

/**
 * Gives the lobby and the board an entry each in the browser's history. That of a board holds the command which brings it back.
 * @param {Table.State} state
 * @param {boolean} replace
 */
function enterInHistory({ match, daily, drill }, replace) {
  const command = match ? `resume ${match.name ?? match.mode}` : daily ? `daily ${daily.date}` : drill ? "drill" : null;
  if (command === history.state || session.waiting > 1) return;
  history[replace ? "replaceState" : "pushState"](command, "", command ? "#play" : location.pathname + location.search);
}

addEventListener("popstate", () => {
  closeDialog();
  if (typeof history.state === "string") session.run(history.state);
  else if (session.state?.board) session.run("leave");
});
// Another window may have moved meanwhile.
document.addEventListener("visibilitychange", () => session.state && !document.hidden && session.run("state"));

const wanted = remembered("language") ?? preferred;
if (!await speak(wanted) && wanted in languages) warning = missingLanguage(wanted);
if (language || await speak("en")) {
  openTable();
  if (!history.state) await loadStandIn();
  draw();
} else {
  notice("The page could not be downloaded whole. Reload it.");
}
