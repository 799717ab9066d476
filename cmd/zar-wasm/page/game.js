// A match or the day's position: the board, the two seats, and what may be done next.

/** @import { Table } from "zar-engine" */
/** @import { Die } from "./board.js" */
/** @import { Key } from "./words.js" */
/** @import { Run } from "./main.js" */
import { Board } from "./board.js";
import { comparison, confirm } from "./dialogs.js";
import { button, fill, html, notation } from "./dom.js";
import { Hand } from "./hand.js";
import { figure, language, say } from "./words.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(milliseconds: number) => Promise<void>} */
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, calm.matches ? 0 : milliseconds));

export class Game {
  board = new Board();
  #far = html("div");
  #near = html("div");
  #status = html("div", { class: "status" });
  #buttons = html("div");
  #record = html("div");
  element = html("div", { class: "match" },
    html("div", { class: "stage" }, this.#far, this.board.element, this.#near),
    html("aside", {}, html("div", { class: "card panel" }, this.#status, this.#buttons), this.#record));

  /** @type {Table.Step[]} The steps of the last turn, until the next begins. */
  #last = [];
  /** @type {Die[]} The dice that lie on the board. */
  #dice = [];
  /** @type {string[]} What the table has told lately. */
  #told = [];
  /** @type {Table.Board | undefined} The day's position before any step, on which its answer is drawn. */
  #question;
  #dragged = false;

  /**
   * @param {Run} run
   * @param {(label: string) => Promise<Table.Route[]>} routes
   */
  constructor(run, routes) {
    this.run = run;
    this.hand = new Hand(this.board, (steps, dragged) => {
      this.#dragged = dragged;
      run(...steps.map(step => `step ${step}`));
    }, routes);
  }

  /**
   * Plays an answer's events on the board.
   * @param {Table.Event[]} events
   * @param {boolean} byHand tells that a person moved the pieces, and need not watch them
   */
  async animate(events, byHand) {
    const shown = this.element.isConnected;
    if (events.length || !shown) this.#told = [];
    if (!shown || events.some(event => event.changes)) this.#last = [];
    if (!shown) this.#dice = [];
    for (const { kind, side = "p1", dice, step, changes, text } of events) {
      if (text) this.#told = [...this.#told.slice(-2), text];
      if (!shown) continue;
      if (text) fill(this.#status, {}, html("p", { class: "told" }, text));
      if (dice) {
        this.#dice = dice.map((face, n) => ({ face, side: kind === "throw" ? `p${n + 1}` : side }));
        this.board.dice(this.#dice, true);
        await pause(kind === "throw" ? 900 : 500);
      }
      if (!changes) continue;
      this.board.mark({});
      this.board.change(changes, kind === "step" && !(byHand && this.#dragged) ? step : undefined, calm.matches ? 0 : byHand ? 140 : 340);
      if (kind === "step" && step && !byHand) this.#last = [...this.#last, step];
      if (kind === "step") await pause(byHand ? 140 : 440);
      if (kind === "board") this.#dice = [];
    }
  }

  /**
   * @param {Table.State} state
   * @param {Table.Board} board
   * @param {string} [refusal]
   */
  show(state, board, refusal) {
    const { match, daily, turn } = state, bottom = match?.bottom ?? turn?.side ?? "p1";
    const moving = state.phase === "move" && turn;
    if (!daily || turn?.steps.length === 0) this.#question = daily && board;
    const answer = this.#question && daily?.result;
    this.board.show((answer && this.#question) || board, bottom);
    if (turn?.dice) this.#dice = diceOf(turn);
    else if (daily) this.#dice = daily.dice.map(face => ({ face, side: bottom }));
    this.board.dice(this.#dice);
    this.board.cube(match?.cube, match?.offer);
    if (answer) this.board.mark({ played: answer.right ? [] : answer.played.steps, best: answer.best.steps });
    else this.board.mark(moving && turn.hint ? { best: turn.hint.steps } : { last: this.#last });
    this.hand.offer(moving ? turn.targets : []);
    seat(this.#far, state, bottom === "p1" ? "p2" : "p1", "dark");
    seat(this.#near, state, bottom, "light");

    const ending = match?.ending?.text, warning = refusal ?? turn?.warning?.text;
    fill(this.#status, {},
      html("p", { class: "eyebrow" }, match ? terms(match) : daily && `${say("daily")} · ${new Date(daily.date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" })}`),
      html("h2", {}, ending ?? headline(state), moving && turn.roll_name && html("i", { lang: "tr" }, ` ${turn.roll_name}`)),
      warning ? html("p", { class: "told warning", role: "alert" }, warning) : html("p", { class: "told" }, this.#told.filter(text => text !== ending).join(" ")),
      daily?.result && comparison(daily.result.played.text, daily.result.best.text));
    this.#showButtons(state);
    fill(this.#record, { class: "card record", hidden: !match }, match && record(match));
    this.#record.querySelector("ol")?.scrollTo(0, 1e6);
  }

  /**
   * Shows that the engine is at work.
   * @param {Key} what
   * @param {() => void} stop
   */
  thinking(what, stop) {
    fill(this.#buttons, { class: "thinking" }, html("div", { class: "buttons" }, button("stop", say(what), stop)));
  }

  /** @param {Table.State} state */
  #showButtons({ actions, phase, match, turn }) {
    /** @type {(action: Table.Action, label: string, style?: string, command?: string) => HTMLElement | false} */
    const offer = (action, label, style, command = action) => actions.includes(action) && button(action, label, () => this.run(command), style);
    /** @type {(action: "resign" | "concede", question: string) => HTMLElement | false} */
    const grave = (action, question) => actions.includes(action) && button(action, say(action), () => confirm(question, () => this.run(action)));
    const pass = turn?.targets.find(step => !step.to), hints = match?.seats.find(seat => seat.side === turn?.side)?.hints ?? 0;
    const people = match?.seats.filter(seat => seat.level === "human") ?? [];
    fill(this.#buttons, { class: "" },
      html("div", { class: "buttons" },
        offer("double", say("double")), offer("drop", say("drop")), offer("decline", say("decline")),
        phase === "move" && [
          button("undo", say("undo"), actions.includes("undo") && (() => this.run("undo"))),
          pass && offer("step", say("pass"), "", `step ${pass.step}`),
          button("done", say("done"), actions.includes("done") && (() => this.run("done")), "primary"),
        ],
        offer("roll", phase === "opening" ? say("throw") : say("roll"), "primary"),
        offer("take", say("take"), "primary"), offer("accept", say("accept"), "primary"),
        offer("next", say("next"), "primary"), offer("advance", say("resume"), "primary"),
        phase === "over" && offer("leave", say("menu")),
        people.map(({ side, name }) => offer("review", people.length > 1 ? say("review.of", name) : say("review"), "primary", `review ${side}`))),
      html("div", { class: "links" },
        turn?.hint?.steps.length ? offer("move", say("hint.play"), "best", `move ${turn.hint.move}`) : offer("hint", say("hint", hints)),
        offer("bearoff", say("bearoff")), offer("takeback", say("takeback")), offer("draw", say("draw")),
        (match?.length ?? 0) > 1 && grave("concede", say("confirm.concede", (match?.concede ?? 1) * (match?.cube?.value ?? 1))),
        grave("resign", say("confirm.resign")), phase === "over" && offer("export", say("export"))));
  }
}

/** The dice of a turn, with those that are played marked as spent. @type {(turn: Table.Turn) => Die[]} */
function diceOf({ side, dice = [], dice_left: left = [], steps }) {
  if (dice[0] !== dice[1]) return dice.map(face => ({ face, side, spent: !left.includes(face) }));
  return Array.from({ length: Math.max(steps.length + left.length, 2) }, (_, n) => ({ face: dice[0], side, spent: n >= left.length }));
}

/** @param {Table.Match} match */
const terms = match => [match.mode === "coffeehouse" ? say("coffeehouse") : say("quick"),
  ...(match.length > 1 ? [say("match.to", match.length), say("game.number", match.number)] : []),
  ...(match.cube?.crawford ? [say("crawford")] : [])].join(" · ");

/** @param {Table.State} state */
function headline({ phase, match, daily, turn }) {
  const name = match?.seats.find(seat => seat.side === turn?.side)?.name ?? "";
  if (daily) return daily.result ? say(daily.result.right ? "daily.right" : "daily.wrong") : say("daily.question");
  if (phase === "opening") return say("phase.opening");
  if (phase === "computer") return say("phase.computer", name);
  if (phase === "reply") return match?.offer?.kind === "double" ? say("phase.doubled") : say("phase.reply");
  return match?.seats.every(seat => seat.level === "human") ? say("phase.theirs", name) : say("phase.yours");
}

/** @type {(element: HTMLElement, state: Table.State, side: Table.Side, colour: string) => void} */
function seat(element, { match, board, turn }, side, colour) {
  const n = side === "p1" ? 0 : 1;
  fill(element, { class: `seat ${turn?.side === side ? "on-turn" : ""}` },
    html("i", { class: `disc ${colour}` }), html("b", {}, html("bdi", {}, match?.seats[n].name)),
    board?.pips && html("small", {}, say("pips", board.pips[n])),
    match && match.length > 1 && html("strong", {}, figure(match.score[n])));
}

/** @param {Table.Match} match */
const record = match => [
  html("h3", {}, say("moves")),
  html("ol", { tabindex: 0 }, match.moves.map(({ side, dice, text }) => html("li", {},
    html("i", { class: `disc ${side === match.bottom ? "light" : "dark"}` }), dice && html("small", {}, notation(dice.join("-"))), notation(text)))),
  match.dice && html("small", { class: "hash", title: match.dice.hash }, say("hash", match.dice.hash.slice(0, 16))),
];
