// @ts-check
// Answers each line of JSON on standard input, a question of main.go, with the steps that the bot plans for White.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { runInThisContext } = require("node:vm");

/** @typedef {{ white: number[], dark: number[], dice: number[] }} Question */
/** @typedef {Record<number, { color: string, count: number }>} Points */
/** @typedef {{ points: Points, turn: string, off: Record<string, number>, firstMoveDone: Record<string, boolean> }} State */
/** @typedef {{ initialState(variant: string): State, applyRoll(state: State, dice: number[]): void }} Rules */
/** @typedef {{ plan(state: State): { from: number, die: number }[] }} Bot */

// The two files expect a browser's window, and leave their exports there.
const window = /** @type {{ NarduGame: Rules, NarduLongBotEngine: Bot }} */ ({});
Object.assign(globalThis, { window });
for (const name of ["game.js", "long-bot-engine.js"]) {
  runInThisContext(readFileSync(join(process.argv[1], name), "utf8"), name);
}

/** @param {Question} question */
function stateOf({ white, dark, dice }) {
  const state = window.NarduGame.initialState("long");
  state.points = {};
  for (let point = 1; point <= 24; point++) {
    const count = white[point] + dark[point];
    if (count > 0) {
      state.points[point] = { color: white[point] > 0 ? "white" : "dark", count };
    }
  }
  state.turn = "white";
  state.off = { white: white[0], dark: dark[0] };
  state.firstMoveDone = { white: white[24] < 15, dark: dark[12] < 15 };
  window.NarduGame.applyRoll(state, dice);
  return state;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(window.NarduLongBotEngine.plan(stateOf(JSON.parse(line)))));
});
