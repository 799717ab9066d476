// What opens over the page: a question, the help and the review.

/** @import { Table } from "zar-engine" */
/** @import { Child } from "./dom.js" */
import { Board } from "./board.js";
import { button, fill, html, notation, part } from "./dom.js";
import { figure, say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
dialog.addEventListener("click", event => event.target === dialog && dialog.close());

/** @type {(style: string, title: string, ...children: (Child | Child[])[]) => void} */
function open(style, title, ...children) {
  const close = button("close", "✕", () => dialog.close(), "close");
  close.ariaLabel = say("close");
  fill(dialog, { "class": style, "aria-label": title }, html("div", {}, close, html("h2", {}, title), ...children));
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {string} question
 * @param {() => void} act
 */
export function confirm(question, act) {
  open("question", question, html("div", { class: "buttons" },
    button("no", say("no"), () => dialog.close()),
    button("yes", say("yes"), () => [dialog.close(), act()], "primary")));
}

/** @param {Table.Help} help */
export function showHelp(help) {
  const sections = [...help.sections, { title: say("controls"), items: [say("controls.pointer"), say("controls.keys")] }];
  open("help", say("help"), sections.flatMap(({ title, items }) => [html("h3", {}, title), html("ul", {}, items.map(item => html("li", {}, item)))]));
}

/**
 * A move beside the master's.
 * @param {string} played
 * @param {string} best
 */
export const comparison = (played, best) => html("dl", {},
  html("dt", { class: played === best ? "best" : "played" }, say("played")), html("dd", {}, notation(played)),
  played !== best && [html("dt", { class: "best" }, say("master")), html("dd", {}, notation(best))]);

/**
 * @param {Table.Review} review
 * @param {Table.Match} match
 */
export function showReview(review, match) {
  const moves = [...review.cube ?? [], ...review.moves].sort((a, b) => a.game - b.game || a.turn - b.turn);
  const marked = moves.filter(move => move.verdict !== "fine"), worst = review.biggest;
  /** @param {Table.Reviewed} move */
  const tone = move => move.verdict.replace(" ", "-");
  /** @param {Table.Reviewed} move */
  const row = move => html("tr", { class: tone(move) },
    html("td", {}, match.number > 1 ? `${figure(move.game)}:${figure(move.turn)}` : figure(move.turn)),
    html("td", {}, notation(move.played_text)),
    html("td", { class: "best" }, move.loss > 0 && notation(move.best_text)),
    html("td", {}, move.loss > 0 && figure(move.loss, 3), " ", move.verdict !== "fine" && html("span", { class: "mark" }, move.verdict_text)));
  const board = new Board();
  if (worst) {
    board.show(worst.board, match.bottom);
    board.dice((worst.dice ?? []).map(face => ({ face, side: review.side })));
    board.mark({ played: worst.played_steps, best: worst.best_steps });
  }
  open("review", say("review.of", match.seats[review.side === "p1" ? 0 : 1].name),
    html("div", { class: "figures" },
      html("p", {}, html("b", { class: "rating" }, review.rating_text), say("review.rating")),
      html("p", {}, html("b", {}, figure(review.error_rate, 3)), say("review.rate")),
      html("p", {}, html("b", {}, figure(marked.length)), say("review.mistakes"))),
    html("div", { class: "columns" },
      worst && html("section", {}, html("h3", {}, say("review.biggest")), board.element, comparison(worst.played_text, worst.best_text)),
      html("section", {}, html("h3", {}, say("moves")), html("div", { class: "list", tabindex: 0 }, html("table", {},
        html("tr", {}, ["", say("played"), say("master"), say("review.loss")].map(title => html("th", {}, title))),
        moves.map(row))))));
}
