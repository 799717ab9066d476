// Every tap does what the player meant, once.

import assert from "node:assert/strict";
import { click, has, key, press, settled, tap, text } from "./browser.js";
import { later, takeCommands } from "./inpage.js";
import { comeBack, from, page, prepare, saveBehind, savedState, scenario, seat, until } from "./seat.js";

/** @param {string[]} ids */
async function tapPlaces(...ids) {
  for (const id of ids) await press(page, `[data-place="${id}"] circle`, { touch: true });
}

const start = "position 4HPwATDgc/ABMA", nardy = "game nardy position AACA/z8AAID/Pw";
for (const [board, places] of /** @type {const} */ ([[start, 28], [nardy, 26], ["game tzaar", 36], ["game tzaar-9x9", 81], ["game tzaar-hex", 60], ["game tzaar-hex setup placement", 66]])) {
  scenario(`the centre of every place takes a tap, from both sides: ${board}`, async () => {
    for (const [starter, bottom] of [["you", "p1"], ["opponent", "p2"]]) {
      const state = await seat(`new ${board} level easy starter ${starter} seed 1`, until(({ phase }) => phase === "move"));
      const ids = state.board?.places.filter(place => place.kind !== "reserve" || place.count).map(place => place.id) ?? [];
      assert.equal(state.match?.bottom, bottom);
      assert.ok(ids.length === places || ids.length === places - 1 && places === 66, `${ids.length} places`); // the opponent may have placed its last of a type
      // The taps are noted and then stopped, so that the board stays as it is.
      const noted = await page.evaluateHandle(() => {
        const taps = { places: /** @type {(string | null | undefined)[]} */ ([]), stop: new AbortController() };
        addEventListener("pointerdown", event => {
          taps.places.push(/** @type {Element} */ (event.target).closest("[data-place]")?.getAttribute("data-place"));
          event.stopPropagation();
        }, { capture: true, signal: taps.stop.signal });
        return taps;
      });
      const centres = await page.evaluate(ids => ids.map(id => {
        const { x, y, width, height } = /** @type {Element} */ (document.querySelector(`[data-place="${id}"] circle`)).getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }), ids);
      await page.evaluate(later, 0);
      await Promise.all(centres.map(([x, y]) => page.touchscreen.tap(x, y)));
      await noted.evaluate(taps => taps.stop.abort());
      assert.deepEqual(await noted.evaluate(taps => taps.places), ids);
    }
  });
}

scenario("the hexagon's outer corners can be played", async () => {
  for (const [starter, corners] of [["you", /^i[15]$/], ["opponent", /^a[15]$/]]) {
    /** @param {import("zar-engine").Table.State} state */
    const cornerStep = state => state.turn?.targets.find(step => RegExp(corners).test(step.from ?? ""));
    const step = cornerStep(await seat(`new game tzaar-hex level easy starter ${starter} seed 1`, until(cornerStep)));
    await tapPlaces(step?.from ?? "", step?.to ?? "");
    assert.deepEqual(await page.evaluate(takeCommands), [`step ${step?.step}`]);
  }
});

scenario("the only checker that can move is played by a tap on it and one on its target", async () => {
  await seat(`new ${from("onTheBar", "31")}`);
  await tapPlaces("p1-bar", "22");
  assert.deepEqual(await page.evaluate(takeCommands), ["step bar/22"]);
});

scenario("taps that come faster than the table answers are all played", async () => {
  await seat(`new ${from("early", "31")}`);
  await page.evaluate(() => ["8", "5", "6", "5"].forEach(id => {
    for (const type of ["pointerdown", "pointerup"]) document.querySelector(`[data-place="${id}"]`)?.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  }));
  await settled(page);
  assert.deepEqual(await page.evaluate(takeCommands), ["step 8/5", "step 6/5"]);
});

scenario("the first click on Play after typing a name counts", async () => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await seat();
  await click(page, "name");
  await page.keyboard.type("Emine");
  await page.evaluate(later, 0);
  await page.hover(key("new"));
  await page.mouse.down();
  await page.waitForFunction(() => localStorage.getItem("zar.table")?.includes("Emine"));
  await page.evaluate(() => new Promise(resolve => setTimeout(resolve, 200))); // time for the answer to be drawn
  await page.mouse.up();
  assert.equal(await settled(page), "opening");
  assert.match(await text(page, ".seat"), /Emine/);
});

const two = `new level human ${from("early", "00")}`, rolled = `new level human ${from("early", "31")}`;
const mayPass = until(({ turn }) => turn?.targets.some(step => step.kind === "pass"));
/** @type {[button: string, command: RegExp, ...orders: import("./seat.js").Order[]][]} */
const buttons = [
  ["roll", /^roll/, "new level human"],
  ["roll", /^roll/, two],
  ["double", /^double/, two],
  ["take", /^take$/, two, "double"],
  ["drop", /^drop/, two, "double"],
  ["next", /^next/, two, "double", "drop"],
  ["undo", /^undo/, rolled, "step 8/5", "step 6/5"],
  ["done", /^done/, rolled, "step 8/5", "step 6/5"],
  ["done", /^done/, `new level hard ${from("lostRace", "21")}`, "step 8/6", "step 8/7"], // the computer doubles
  ["done", /^done/, `${rolled} tutor on`, "step 24/21", "step 24/23"], // the tutor warns
  ["hint", /^hint/, rolled],
  ["move", /^move/, rolled, "hint"],
  ["takeback", /^takeback/, rolled, "move 8/5 6/5", "roll", until(({ match }) => match?.moves.length === 2)],
  ["step", /^step pass/, "new game tzaar-hex level human starter you", mayPass],
  ["draw", /^draw/, "new game tzaar level human starter you"],
  ["accept", /^accept/, "new game tzaar level human starter you", "draw"],
  ["decline", /^decline/, "new game tzaar level human starter you", "draw"],
  ["bearoff", /^bearoff/, `new level human ${from("evenRace", "21")}`],
  ["leave", /^leave/, "new", "resign"],
  ["new", /^new/],
];
buttons.forEach(([name, command, ...orders], n) => scenario(`a double tap is one action: ${n + 1}, ${name}`, async () => {
  await seat(...orders);
  const [x, y] = await press(page, key(name), { touch: true }), afterOne = await text(page, "main");
  await page.evaluate(later, 250);
  await page.touchscreen.tap(x + 3, y - 2);
  await settled(page);
  const commands = await page.evaluate(takeCommands);
  assert.equal(commands.length, 1, commands.join());
  assert.match(commands[0], command);
  assert.equal(await text(page, "main"), afterOne);
}));

scenario("a double tap neither answers nor closes the question that it opens", async () => {
  for (const name of ["resign", "concede"]) {
    await seat(`new ${from("early", "31")}`);
    const spot = await press(page, key(name), { touch: true });
    await page.evaluate(later, 250);
    await page.touchscreen.tap(...spot);
    assert.ok(await has(page, "dialog[open]"));
    assert.deepEqual(await page.evaluate(takeCommands), []);
  }
});

scenario("a tap that was on its way when a double appeared does not answer it", async () => {
  await seat(`new level hard ${from("lostRace", "21")}`, "step 8/6", "step 8/7");
  await tap(page, "done");
  await page.evaluate(() => Object.assign(window, { pressTime: 0 }));
  await page.tap(key("drop"));
  assert.equal(await settled(page), "reply");
});

scenario("of two players, the one who is named resigns", async () => {
  await seat(two, "double", "drop");
  await tap(page, "resign");
  await press(page, "dialog .primary", { touch: true, pick: 1 });
  assert.equal((await savedState()).match?.ending?.winner, "p1");
});

scenario("Resign leaves alone the match that another window has opened", async () => {
  await seat("coffeehouse", "new");
  await tap(page, "resign");
  await saveBehind((await prepare("new", "coffeehouse")).profile);
  await tap(page, "yes");
  assert.equal((await savedState()).phase, "opening");
  assert.match(await text(page, ".status"), /coffeehouse.*another window/is);

  await tap(page, "resign");
  await saveBehind((await prepare("new")).profile);
  await comeBack();
  assert.ok(!await has(page, "dialog[open]"));
});

scenario("a move on a stale board is not applied to the newer one", async () => {
  await seat(rolled);
  await saveBehind((await prepare(rolled, "step 8/5")).profile);
  await tapPlaces("24", "23");
  assert.deepEqual((await savedState()).turn?.steps.map(step => step.step), ["8/5"]);
  assert.match(await text(page, ".warning"), /another window/);
});

scenario("Take back stays where it is when the hints run out", async () => {
  const hinted = ["hint", until(({ turn }) => turn?.side === "p2"), until(({ phase, turn }) => phase === "move" && turn?.side === "p1")];
  await seat(rolled, ...hinted, ...hinted);
  const place = () => page.locator("[data-key=takeback]").evaluate(button => button.getBoundingClientRect().x), before = await place();
  await seat(rolled, ...hinted, ...hinted, ...hinted);
  assert.equal(await place(), before);
});
