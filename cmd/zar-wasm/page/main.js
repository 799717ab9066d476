// The example page. It sends commands to the table, and draws the answers: it knows no rule.

/** @import { StartOptions, Table, Zar } from "zar-engine" */
import { start } from "zar-engine";
import { showHelp, showReview } from "./dialogs.js";
import { button, fill, focus, html, keepFocus, part } from "./dom.js";
import { Game } from "./game.js";
import { lobbyView } from "./lobby.js";
import { language, languages, preferred, say, speak } from "./words.js";

/** Carries out commands in order, up to the first that is refused. @typedef {(...commands: string[]) => void} Run */

const main = part("main");
const game = new Game(act, async label => (await zar.table(`routes ${label}`)).routes ?? []);
/** @type {Zar} */
let zar;
/** @type {Table.State | undefined} */
let state;
let queue = Promise.resolve(), waiting = 0, byKeyboard = false;

/** Is run, but for what the table offered: a click on that is stale while a command is under way. @type {Run} */
function act(...commands) {
  if (!waiting) run(...commands);
}

/** @type {Run} */
function run(...commands) {
  waiting++;
  main.ariaBusy = "true";
  queue = queue.then(async () => {
    let ok = true;
    for (const command of commands) ok &&= await perform(command);
    if (--waiting) return;
    if (ok && state?.phase === "computer") return run("advance");
    main.ariaBusy = "false";
    if (byKeyboard && !document.activeElement?.matches("[tabindex], :enabled")) {
      for (const next of [".primary:enabled", ".place.target", ".place.movable"].reverse()) focus(`main ${next}`);
    }
  }).catch(fail);
}

/** @param {string} command */
async function perform(command) {
  const verb = command.split(" ")[0], stopper = new AbortController();
  if (["advance", "review", "hint"].includes(verb)) game.thinking(verb === "advance" ? "hurry" : "cancel", () => stopper.abort());
  const answer = await zar.table(command, { signal: stopper.signal });
  await game.animate(answer.events, verb === "step");
  state = answer.state;
  // A command that waits may be a change of language.
  if (waiting === 1 && state.profile?.settings.language) await speak(state.profile.settings.language);
  part(".spoken").textContent = answer.events.flatMap(event => event.text ?? []).join(" ");
  draw(state, answer.error?.code === "stopped" ? undefined : answer.error?.message);
  if (answer.review && state.match) showReview(answer.review, state.match);
  if (answer.help) showHelp(answer.help);
  if (answer.export) download(answer.export);
  return answer.ok;
}

/**
 * @param {Table.State} state
 * @param {string} [refusal]
 */
function draw(state, refusal) {
  main.dataset.phase = state.phase;
  keepFocus(() => {
    drawHeader();
    if (state.board) {
      if (!game.element.isConnected) {
        fill(main, {}, game.element);
        scrollTo(0, 0);
      }
      game.show(state, state.board, refusal);
    } else if (state.lobby) {
      fill(main, {}, refusal && html("p", { class: "toast", role: "alert" }, refusal), lobbyView(state, state.lobby, run));
    } else {
      notice(refusal ?? "",
        button("guest", say("guest"), () => begin({ storage: null })),
        state.actions.includes("recover") && button("recover", say("recover"), () => run("recover"), "primary"));
    }
  });
}

function drawHeader() {
  /** @type {HTMLSelectElement} */
  const select = html("select", { "data-key": "language", "aria-label": say("language"), "change": () => changeLanguage(select.value) },
    Object.entries(languages).map(([tag, name]) => html("option", { value: tag, lang: tag, selected: tag === language }, name)));
  fill(part("nav"), {},
    state?.actions.includes("leave") && button("menu", say("menu"), () => run("leave")),
    state?.actions.includes("help") && button("help", say("help"), () => run("help")),
    select);
}

/** The page's own words change at once, and the table's when the engine is free. @param {string} tag */
async function changeLanguage(tag) {
  await speak(tag);
  keepFocus(drawHeader);
  if (state) run(`set language ${tag}`);
}

/** @type {(text: string, ...buttons: (HTMLElement | false)[]) => void} */
function notice(text, ...buttons) {
  fill(main, {}, html("div", { class: "notice", role: "status" },
    html("img", { src: "icon.svg", alt: "" }), html("p", {}, text), html("div", { class: "buttons" }, buttons)));
}

/** @param {unknown} error */
function fail(error) {
  main.ariaBusy = "false";
  notice(say("failed", error instanceof Error ? error.message : String(error)), button("reload", say("reload"), () => location.reload(), "primary"));
}

/** @param {Table.Export} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {StartOptions} [options] */
async function begin(options) {
  try {
    zar?.close();
    main.ariaBusy = "true";
    notice(say("loading"));
    zar = await start({ wasm: new URL("zar/zar.wasm.gz", import.meta.url), ...options });
    const { profile } = (await zar.table("state")).state;
    run(profile && !profile.settings.language ? `set language ${language}` : "state");
  } catch (error) {
    fail(error);
  }
}

/** The keys go by their place, so that they work in every layout. @type {Record<string, string>} */
const shortcuts = { KeyU: "[data-key=undo]", KeyH: "[data-key=hint]", Space: ".primary", Enter: ".primary", Escape: "[data-key=stop]" };

addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("keydown", event => {
  byKeyboard = true;
  const target = /** @type {Element} */ (event.target), selector = shortcuts[event.code];
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, input, select")) return;
  if (event.key.startsWith("Arrow") && !target.closest("ol")) focus(".place.target, .place.movable");
  if (!selector || selector === ".primary" && target.closest("button")) return;
  event.preventDefault();
  part(`.match ${selector}`)?.click();
});
// Another tab may have moved meanwhile.
document.addEventListener("visibilitychange", () => state && !document.hidden && run("state"));

await speak(preferred);
drawHeader();
await begin();
