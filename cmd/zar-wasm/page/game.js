// A match, the day's position or one of the drill: the board, the two seats, and the panel beside them.

/** @import { Table } from "zar-engine" */
/** @import { Die } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Key } from "./words.js" */
import { Board } from "./board.js";
import { button, fill, html, notation } from "./dom.js";
import { engine } from "./engine.js";
import { Hand } from "./hand.js";
import { aids, endings, mainButtons, status } from "./panel.js";
import { ignorePresses, pressEnded } from "./presses.js";
import { figure, language, say } from "./words.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(milliseconds: number) => Promise<void>} */
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, calm.matches ? 0 : milliseconds));

export class Game {
  board = new Board();
  #far = html("div");
  #near = html("div");
  #status = html("div", { class: "status" });
  #buttons = html("div", { class: "buttons" });
  #aids = html("div", { class: "links aids" });
  #endings = html("div", { class: "links" });
  #record = html("div");
  element = html("div", { class: "match" },
    html("div", { class: "screen" },
      html("div", { class: "stage" }, this.#far, this.board.element, this.#near),
      html("div", { class: "card panel" }, this.#status, html("div", {}, this.#buttons, this.#aids))),
    html("aside", {}, this.#endings, this.#record));

  #session;
  /** @type {Table.State | undefined} What the player sees. */
  #shown;
  /** @type {Table.Step[]} The steps of the last turn, until the next begins. */
  #last = [];
  /** @type {Die[]} The dice that lie on the board. */
  #dice = [];
  /** What the table has told lately, and in which language. */
  #told = { texts: /** @type {string[]} */ ([]), language };
  /** @type {Table.Step | undefined} A step by hand. It slides once it is drawn, so that the next need not wait. */
  #slide;
  #dragged = false;
  /** @type {Table.Side | undefined} The side for which the race is being played. */
  #racer;
  /** @type {number | undefined} What a wrong answer to the day's position has lost. */
  #dailyLoss;

  /** @type {(() => HTMLElement) | undefined} Makes the button that stops the search in hand. */
  #stopButton;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.hand = new Hand(this.board, (steps, dragged) => {
      this.#dragged = dragged;
      if (this.#shown) session.act(this.#shown, ...steps.map(step => `step ${step}`));
    }, label => session.routes(label));
  }

  /** Drops all that belongs to what was on the table before. */
  forget() {
    this.#told.texts = [];
    this.#last = [];
    this.#dice = [];
    this.#racer = undefined;
    this.#stopButton = undefined;
  }

  /**
   * Plays an answer's events on the board.
   * @param {Table.Answer} answer
   * @param {boolean} byHand tells that a person moved the pieces, and need not watch them
   */
  async animate({ events, state, error }, byHand) {
    const shown = this.element.isConnected && state.board?.shape === this.#shown?.board?.shape && error?.code !== "conflict";
    this.#stopButton = undefined;
    if (!shown) this.forget();
    if (error || !state.turn || state.turn.warning) this.#racer = undefined;
    if (events.length) this.#told = { texts: [], language: state.language?.tag ?? language };
    if (events.some(event => event.changes)) this.#last = [];
    for (const { kind, side = "p1", dice, step, changes, text } of events) {
      // A hint and a warning stay in the state, and have lines of their own.
      if (text && kind !== "hint" && kind !== "warning") this.#told.texts = [...this.#told.texts.slice(-2), text];
      if (byHand && kind === "step" && !this.#dragged) this.#slide = step;
      if (!shown || byHand) continue;
      if (text) this.#status.querySelector(".told")?.replaceChildren(text);
      if (dice) {
        this.#dice = dice.map((face, n) => ({ face, side: kind === "throw" ? `p${n + 1}` : side }));
        this.board.dice(this.#dice, true);
        await pause(kind === "throw" ? 900 : 500);
      }
      if (kind === "board") this.#dice = [];
      if (!changes) continue;
      this.board.mark({});
      this.board.change(changes);
      if (kind !== "step" || !step) continue;
      this.#last = [...this.#last, step];
      this.board.slide(step, calm.matches ? 0 : 340);
      await pause(440);
    }
    await this.#judgeDaily(state.daily);
  }

  /** The table knows only whether the day's answer is right, so the engine is asked for its loss. @param {Table.Daily} [daily] */
  async #judgeDaily(daily) {
    this.#dailyLoss = undefined;
    if (!daily?.result || daily.result.right) return;
    const zar = await engine(), { position, rules, result } = daily;
    /** @param {Table.Play} play */
    const loss = async ({ move }) => (await zar.analyze({ position, rules, move })).played?.loss ?? 0;
    // Without the network, the verdict stands alone.
    this.#dailyLoss = await Promise.all([loss(result.played), loss(result.best)]).then(([played, best]) => Math.max(played - best, 0), () => undefined);
  }

  /**
   * @param {Table.State} state
   * @param {Table.Board} board
   * @param {string} [refusal]
   */
  show(state, board, refusal) {
    const { match, daily, drill, turn, phase } = state, bottom = match?.bottom ?? drill?.bottom ?? "p1", top = bottom === "p1" ? "p2" : "p1";
    if (phase === "reply" && this.#shown?.revision !== state.revision) ignorePresses();
    this.#shown = state;

    const cube = match?.cube ?? drill?.cube, posed = daily ?? drill, result = posed?.result;
    if (turn?.dice) this.#dice = diceOf(turn);
    else if (posed || cube?.offered) this.#dice = (posed?.dice ?? []).map(face => ({ face, side: bottom }));
    this.board.show(board, bottom);
    this.element.style.setProperty("--ratio", this.board.element.style.getPropertyValue("--ratio"));
    this.board.dice(this.#dice);
    this.board.cube(cube, turn?.side ?? bottom);
    if (result) this.board.mark({ played: result.played.move === result.best.move ? [] : result.played.steps, best: result.best.steps });
    else this.board.mark(turn?.hint ? { best: restOf(turn.hint, turn.steps) } : { last: this.#last });
    if (this.#slide && !calm.matches) this.board.slide(this.#slide, 140);
    this.#slide = undefined;
    this.hand.offer(phase === "move" && turn ? turn.targets : []);
    seat(this.#far, state, top, "dark");
    seat(this.#near, state, bottom, "light");

    /** @type {import("./panel.js").Act} */
    const act = (...commands) => void this.#session.act(state, ...commands);
    const told = this.#told.language === language ? this.#told.texts : [];
    fill(this.#status, {}, status(state, act, { told, refusal, loss: drill?.result?.loss ?? this.#dailyLoss }));
    fill(this.#buttons, {}, this.#stopButton?.() ?? mainButtons(state, act));
    fill(this.#aids, { hidden: !match }, aids(state, act, Boolean(this.#racer), () => this.#toggleRace(state)));
    fill(this.#endings, {}, endings(state, act, phase !== "computer" && this.#racer !== (turn?.side ?? bottom)));
    fill(this.#record, { class: "card record", hidden: !match }, match && record(match));
    this.#record.querySelector("ol")?.scrollTo(0, 1e6);
  }

  /**
   * Shows that the engine is at work.
   * @param {Key} what
   * @param {() => void} stop
   */
  thinking(what, stop) {
    this.#stopButton = () => button("stop", say(what), stop, "thinking");
    fill(this.#buttons, {}, this.#stopButton());
  }

  /** Returns the command that goes on with a race which the player has handed over. @param {Table.State} state */
  raceOn({ turn, actions }) {
    return this.#racer && this.#racer === turn?.side && actions.includes("bearoff") ? "bearoff" : undefined;
  }

  /** @param {Table.State} state */
  async #toggleRace(state) {
    this.#racer = this.#racer ? undefined : state.turn?.side;
    if (this.#racer) this.#session.act(state, "bearoff");
    await pressEnded();
    if (this.#shown === state) fill(this.#aids, {}, aids(state, command => this.#session.act(state, command), Boolean(this.#racer), () => this.#toggleRace(state)));
  }
}

/** The steps of a hint that are still to play. There are none once the player has gone another way. @type {(hint: Table.Play, played: Table.Step[]) => Table.Step[]} */
function restOf(hint, played) {
  const rest = [...hint.steps];
  for (const { from, to } of played) {
    const index = rest.findIndex(step => step.from === from && step.to === to);
    if (index < 0) return [];
    rest.splice(index, 1);
  }
  return rest;
}

/** The dice of a turn, with those that are played marked as spent. @type {(turn: Table.Turn) => Die[]} */
function diceOf({ side, dice = [], dice_left: left = [], steps }) {
  if (dice[0] !== dice[1]) return dice.map(face => ({ face, side, spent: !left.includes(face) }));
  return Array.from({ length: Math.max(steps.length + left.length, 2) }, (_, n) => ({ face: dice[0], side, spent: n >= left.length }));
}

/** @type {(element: HTMLElement, state: Table.State, side: Table.Side, colour: string) => void} */
function seat(element, { match, drill, board, turn }, side, colour) {
  const n = side === "p1" ? 0 : 1, scored = match ?? drill;
  fill(element, { class: `seat ${turn?.side === side ? "on-turn" : ""}` },
    html("i", { class: `disc ${colour}` }), html("b", {}, html("bdi", {}, match?.seats[n].name)),
    board?.pips && html("small", {}, say("pips", board.pips[n])),
    scored && scored.length > 1 && html("strong", {}, figure(scored.score[n])));
}

/** @param {Table.Match} match */
const record = match => [
  html("h3", {}, say("moves")),
  html("ol", { tabindex: 0 }, match.moves.map(({ side, dice, text }) => html("li", {},
    html("i", { class: `disc ${side === match.bottom ? "light" : "dark"}` }), dice && html("small", {}, notation(dice.join("-"))), notation(text)))),
  match.dice && html("small", { class: "hash", title: match.dice.hash }, say("hash", match.dice.hash.slice(0, 16))),
];
