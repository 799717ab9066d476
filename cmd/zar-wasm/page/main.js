// The example page. It sends commands to the table, and draws the answers: it knows no rule.

/** @import { Table } from "zar-engine" */
import { MatchView } from "./analysis/match.js";
import { PositionView } from "./analysis/position.js";
import { ask, closeDialog, confirm, showHelp, showReview } from "./dialogs.js";
import { button, download, fill, html, keepFocus, part } from "./dom.js";
import { engine, explain, refusalText, restart } from "./engine.js";
import { Game } from "./game.js";
import { drawHeader } from "./header.js";
import { analysisInAddress, enterAnalysis, enterTable, followTable } from "./history.js";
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
const lobby = new Lobby(session, openAnalysis);
const matchView = new MatchView(openDrill);
const positionView = new PositionView();

/** @type {Table.State | undefined} A newcomer's lobby, which stands in until the engine has answered, and names the games. */
let standIn;
/** @type {(() => string) | undefined} What went wrong last. It is worded when it is drawn, so that it follows the language. */
let warning;
/** @type {unknown} Why the engine does not run. */
let failure;
/** Whether the player has picked a language in this window. */
let picked = false;

function draw() {
  const state = session.state ?? (history.state ? undefined : standIn), analysis = analysisInAddress();
  keepFocus(() => {
    drawHeader(changeLanguage,
      Boolean(analysis || session.state?.board) && openLobby,
      !analysis && state?.actions.includes("help") && (() => session.run(state.lobby ? `help ${lobby.game}` : "help")));
    main.dataset.phase = state?.phase;
    if (analysis === "review") {
      mount(matchView.element);
      matchView.show();
    } else if (analysis) {
      mount(positionView.element);
      positionView.show(standIn?.lobby);
    } else if (failure) {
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
  if (commands.length > 1 && verb === "drill" && !error) return;
  draw();
  if (session.waiting === 1) followTable(state, Boolean(error) || verb === "state" && Boolean(before));
  if (answer.review && state.match) {
    const { side } = answer.review;
    showReview(answer.review, state.match, () => session.act(state, `drill mistakes ${side}`, "drill"), () => reviewMatchOnTable().catch(failed));
  }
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
  if (await speak(tag)) {
    remember("language", tag);
    await loadStandIn();
  } else {
    warning = missingLanguage(tag);
  }
}

/** @param {string} tag */
const missingLanguage = tag => () => say("language.missing", languages[tag]);

/** The page's own words change at once, and the table's when the engine is free. @param {string} tag */
async function changeLanguage(tag) {
  main.ariaBusy = "true";
  if (await speak(tag)) {
    picked = true;
    await loadStandIn();
    remember("language", tag);
    session.run(`set language ${tag}`);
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

/** @param {"review" | "position"} analysis */
function openAnalysis(analysis) {
  enterAnalysis(analysis);
  draw();
}

/** @param {File} file */
function review(file) {
  openAnalysis("review");
  matchView.open(file);
}

async function reviewMatchOnTable() {
  const { export: file } = await (await engine()).table("export");
  if (file) review(new File([file.text], file.name));
}

/** @param {string[]} additions */
function openDrill(additions) {
  enterTable("drill");
  session.run(...additions, "drill");
}

function openLobby() {
  if (analysisInAddress()) enterTable(null);
  if (session.state?.board) session.run("leave");
  else draw();
}

addEventListener("popstate", () => {
  closeDialog();
  if (analysisInAddress()) draw();
  else if (typeof history.state === "string") session.run(history.state);
  else openLobby();
});
addEventListener("dragover", event => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", event => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  closeDialog();
  review(file);
});
// Another window may have moved meanwhile.
document.addEventListener("visibilitychange", () => session.state && !document.hidden && session.run("state"));

const wanted = remembered("language") ?? preferred;
if (!await speak(wanted) && wanted in languages) warning = missingLanguage(wanted);
if (language || await speak("en")) {
  openTable();
  await loadStandIn();
  draw();
} else {
  notice("The page could not be downloaded whole. Reload it.");
}
