// What opens over the page: a question, the help and the review.

/** @import { Table } from "zar-engine" */
/** @import { Child } from "./dom.js" */
import { Board } from "./board.js";
import { button, fill, html, notation, part } from "./dom.js";
import { figure, say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
dialog.addEventListener("click", event => event.target === dialog && dialog.close());

export const closeDialog = () => dialog.close();

/** @type {(style: string, title: string, ...children: (Child | Child[])[]) => void} */
function open(style, title, ...children) {
  const close = button("close", "✕", closeDialog, "close");
  close.ariaLabel = say("close");
  fill(dialog, { "class": style, "aria-label": title }, html("div", {}, close, html("h2", {}, title), ...children));
  if (!dialog.open) dialog.showModal();
}

/** A button that closes the dialog before it acts. @type {(key: string, label: string, act: () => void, style?: string) => HTMLElement} */
const answer = (key, label, act, style) => button(key, label, () => {
  dialog.close();
  act();
}, style);

/**
 * @param {string} question
 * @param {{key: string, label: string, act: () => void}[]} answers besides "cancel"
 */
export function ask(question, answers) {
  open("question", question, html("div", { class: "buttons" },
    button("no", say("dismiss"), closeDialog), answers.map(({ key, label, act }) => answer(key, label, act, "primary"))));
}

/** @type {(question: string, act: () => void) => void} */
export const confirm = (question, act) => ask(question, [{ key: "yes", label: say("yes"), act }]);

/** @param {Table.Help} help */
export function showHelp(help) {
  const sections = [...help.sections, { title: say("controls"), items: [say("controls.pointer"), say("controls.keys"), say("controls.hints")] }];
  open("help", say("help"), sections.flatMap(({ title, items }) => [html("h3", {}, title), html("ul", {}, items.map(item => html("li", {}, item)))]));
}

/**
 * A move beside the master's.
 * @param {string} played
 * @param {string} best
 * @param {number} [loss]
 */
export const comparison = (played, best, loss) => html("dl", {},
  html("dt", { class: played === best ? "best" : "played" }, say("played")),
  html("dd", {}, notation(played), " ", played !== best && loss !== undefined && html("small", { class: "loss" }, say("loses", figure(loss, 3)))),
  played !== best && [html("dt", { class: "best" }, say("master")), html("dd", {}, notation(best))]);

/**
 * @param {Table.Review} review
 * @param {Table.Match} match
 * @param {() => void} drill
 * @param {() => void} showWhole opens the review of both sides, with every move's board
 */
export function showReview(review, match, drill, showWhole) {
  const moves = [...review.cube ?? [], ...review.moves].sort((a, b) => a.game - b.game || a.turn - b.turn);
  const marked = moves.filter(move => move.verdict !== "fine"), worst = review.biggest, diced = moves.some(move => move.dice);
  /** @param {Table.Reviewed} move */
  const rows = move => [html("tr", { class: move.verdict.replace(" ", "-") },
    html("td", {}, match.number > 1 ? `${figure(move.game)}:${figure(move.turn)}` : figure(move.turn)),
    diced && html("td", { class: "dice" }, move.dice && notation(move.dice.join("-"))),
    html("td", {}, notation(move.played_text)),
    html("td", { class: "best" }, move.loss > 0 && notation(move.best_text)),
    html("td", {}, move.loss > 0 && figure(move.loss, 3), " ", move.verdict !== "fine" && html("span", { class: "mark" }, move.verdict_text))),
  move.why && html("tr", { class: "why" }, html("td"), html("td", { colspan: 4 }, move.why))];
  const titles = [say("review.turn"), diced && say("dice"), say("played"), say("master"), say("review.loss")];
  open("review", say("review.of", match.seats[review.side === "p1" ? 0 : 1].name),
    html("div", { class: "figures" },
      html("p", {}, html("b", { class: "rating" }, review.rating_text), say("review.rating")),
      review.pr !== undefined && html("p", { class: "pr" }, html("b", {}, figure(review.pr, 1)), "PR"),
      html("p", {}, html("b", {}, figure(review.error_rate, 3)), say("review.rate")),
      html("p", {}, html("b", {}, figure(marked.length)), say("review.mistakes"))),
    html("p", { class: "soft legend" }, say("review.legend"), " ", review.pr !== undefined && say("review.pr")),
    html("div", { class: "buttons" }, answer("full review", say("review.full"), showWhole), marked.length > 0 && answer("drill", say("drill.mistakes"), drill)),
    html("div", { class: "columns" },
      worst && html("section", {}, html("h3", {}, say("review.biggest")), drawMistake(worst, review.side, match.bottom),
        comparison(worst.played_text, worst.best_text, worst.loss), html("p", { class: "soft" }, worst.why)),
      html("section", {}, html("h3", {}, say("moves")), html("div", { class: "list", tabindex: 0 }, html("table", {},
        html("tr", {}, titles.map(title => title && html("th", {}, title))),
        moves.flatMap(rows))))));
}

/** @type {(mistake: Table.Mistake, side: Table.Side, bottom: Table.Side) => Element} */
function drawMistake(mistake, side, bottom) {
  const board = new Board();
  board.show(mistake.board, bottom);
  board.dice((mistake.dice ?? []).map(face => ({ face, side })));
  board.cube(mistake.cube, side);
  board.mark({ played: mistake.played_steps, best: mistake.best_steps });
  return board.element;
}
