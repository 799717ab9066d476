// One phone for many tests. Each is seated at a table that a second engine has prepared, so the page loads only once.

/** @import { Page } from "playwright-core" */
/** @import { Table } from "zar-engine" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, phone, settled } from "./browser.js";
import { built } from "./common.js";
import { takeCommands } from "./inpage.js";

/** @type {typeof import("zar-engine")} */
const { start } = await import(built("npm/index.js").href);

let saved = "";
const [site, zar] = await Promise.all([launch(), start({ storage: { getItem: () => saved, setItem: (_, text) => (saved = text) } })]);
export { site };
export const page = await site.open(phone);
after(() => {
  zar.close();
  return site.quit();
});

/** A command, or a function that names the next one until it has none. @typedef {string | ((state: Table.State) => string | false | undefined)} Order */

/** Returns the saved profile after some commands, and its state. @param {Order[]} orders */
export async function prepare(...orders) {
  saved = "";
  let { state } = await zar.table("set language en");
  /** @param {string} command */
  const send = async command => {
    const answer = await zar.table(command);
    assert.ok(answer.ok, `${command}: ${answer.error?.message}`);
    state = answer.state;
  };
  for (const order of orders) {
    if (typeof order === "string") await send(order);
    else for (let command = order(state); command; command = order(state)) await send(command);
  }
  return { profile: saved, state };
}

/** Plays the first step on offer, until a state has come. @type {(arrived: (state: Table.State) => unknown) => Order} */
export const until = arrived => state => !arrived(state) &&
  (["done", "roll", "advance", "next", "take"].find(action => state.actions.includes(action)) ?? `step ${state.turn?.targets[0].step}`);

/** Saves a profile as another window would. @param {string} profile */
export const saveBehind = profile => page.evaluate(profile => localStorage.setItem("zar.table", profile), profile);

/** Comes back to the window, which makes it look at the table again. */
export async function comeBack() {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await settled(page);
}

const { profile: newcomer } = await prepare();

/** Shows a profile, by way of the lobby. @param {string} profile */
export async function show(profile) {
  await page.evaluate(() => document.querySelector("dialog")?.close());
  for (const text of [newcomer, profile]) {
    await saveBehind(text);
    await comeBack();
  }
  await page.evaluate(takeCommands);
}

/** @param {Order[]} orders */
export async function seat(...orders) {
  const { profile, state } = await prepare(...orders);
  await show(profile);
  return state;
}

/** The table as the page has saved it. */
export async function savedState() {
  saved = await page.evaluate(() => localStorage.getItem("zar.table") ?? "");
  return (await zar.table("state")).state;
}

/** @type {(name: string, play: (t: import("node:test").TestContext) => Promise<void>) => void} */
export const scenario = (name, play) => void test(name, { timeout: 300_000 }, async t => {
  t.after(() => page.setViewportSize(phone.viewport));
  site.hinder = undefined;
  if (!page.url().startsWith(site.home)) await page.goto(site.home).then(() => settled(page));
  await page.evaluate(() => new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))); // at the phone's size again
  await play(t);
  assert.deepEqual(site.faults.splice(0), []);
});

/** Boards of backgammon, as an XGID has them. The small letters are p1's checkers, and p1 is on roll. */
const boards = {
  early: "-b----E-D---eD---c-e----B-",
  onTheBar: "aa----E-C---eE---c-e----B-",
  lostRace: "---EEE-----------e-ee-----",
  evenRace: "----EEE------------eee----",
};

/** The choices of "new" for a match to 5 from one of those. @type {(board: keyof typeof boards, dice: string) => string} */
export const from = (board, dice) => `position XGID=${boards[board]}:0:0:-1:${dice}:0:0:0:5:10 Cube on seed 1`;
