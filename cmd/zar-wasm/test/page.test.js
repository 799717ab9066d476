// Plays on the example page in headless Chromium, with real clicks, taps and keys.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { click, has, launch, middle, phone, playUntil, press, settled } from "./browser.js";

const site = await launch();
after(() => site.quit());

/** @type {(name: string, options: Parameters<typeof site.open>, play: (page: Page) => Promise<void>) => unknown} */
const scenario = (name, options, play) => test(name, { timeout: 300_000 }, async t => {
  const page = await site.open(...options);
  t.after(() => page.context().close());
  await play(page);
  assert.deepEqual(site.faults.splice(0), []);
});

/** What stands on each place. @param {Page} page */
const board = page => page.$$eval(".match .place", places => places.map(place => place.ariaLabel?.replace(", move here", "")));

scenario("a whole match of Tavla by mouse, with a reload in mid-turn, and its review", [], async page => {
  await click(page, "level hard", "length 1", "new");
  await playUntil(page, "[data-key=undo]:enabled");
  const seen = async () => [await board(page), await page.innerText(".record"), await page.innerText(".stage"), await page.locator(".die.spent").count()];
  const before = await seen();
  await page.reload();
  assert.equal(await settled(page), "move");
  assert.deepEqual(await seen(), before);
  await click(page, "undo");
  assert.notDeepEqual(await board(page), before[0]);

  // One tap may have played several dice, and a hint has arrows only from where its move begins.
  while (await has(page, "[data-key=undo]:enabled")) await click(page, "undo");
  await click(page, "hint");
  await page.waitForSelector(".marks.best .arrow", { state: "attached", timeout: 10_000 });
  await click(page, "move");
  await playUntil(page, "[data-phase=over]");
  assert.match(await page.innerText(".status h2"), /wins? the match/);

  await click(page, "review");
  assert.ok(await page.locator("dialog[open] .list tr").count() > 5);
  assert.ok(await has(page, "dialog .marks.played .arrow"));
  await click(page, "close");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "export")]);
  assert.match(download.suggestedFilename(), /\.mat$/);
});

scenario("a whole game of Tzaar by touch, on a Persian phone", [{ ...phone, locale: "fa-IR" }], async page => {
  assert.equal(await page.getAttribute("html", "dir"), "rtl");
  await click(page, "game tzaar", "level medium", "new");
  await playUntil(page, "[data-phase=over]", true);
  assert.match(await page.innerText(".status h2"), /\p{Script=Arabic}/u);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

scenario("the page answers while the engine thinks", [{}, () => {
  // An endless search goes before the computer's turn, so that only "stop" can end it on any machine.
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {{text?: string}} */ message) {
    post.call(this, message.text?.includes(" advance\n") ? { ...message, text: `go infinite\n${message.text}` } : message);
  };
}], async page => {
  await click(page, "game tzaar-9x9", "starter opponent");
  await press(page, "[data-key=new]", { wait: false });
  await page.waitForSelector("[data-key=stop]");
  await page.selectOption("select", "tr");
  await page.waitForSelector("[data-key=menu]:text-is('Menü')");
  assert.equal(await page.getAttribute("main", "data-phase"), "computer");
  await click(page, "stop");
  assert.equal(await page.innerText(".status h2"), "Sıra sizde");
  assert.equal(await page.locator(".record li").count(), 1);
});

scenario("the keyboard, dragging, the cube, the coffeehouse and the day's position", [], async page => {
  await click(page, "game tzaar-hex", "level human", "setup placement", "new");
  assert.ok(await has(page, ".hole") && await has(page, ".lines"));
  for (let n = 0; await page.locator(".record li").count() < 3; n++) {
    assert.ok(n < 40, "Enter and the arrows play nothing");
    await page.keyboard.press(n === 1 ? "ArrowDown" : "Enter");
    await settled(page);
  }

  await click(page, "menu", "game tavla", "Cube", "new", "yes");
  await playUntil(page, "[data-key=double]");
  await click(page, "double", "take");
  assert.equal(await page.textContent(".match .cube text"), "2");

  await click(page, "menu", "master 1");
  assert.match(await page.innerText(".stage"), /Hüsnü/);
  await click(page, "menu", "daily");
  const before = await board(page);
  if (!await has(page, ".place.held")) await press(page, ".place.movable rect");
  const [from, to] = [await middle(page, ".place.held rect"), await middle(page, ".place.target rect")];
  assert.ok(from && to);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await settled(page);
  assert.notDeepEqual(await board(page), before);
  await playUntil(page, "[data-phase=over]");
  assert.ok(await has(page, ".status dl"));

  await click(page, "help");
  assert.ok(await page.locator("dialog[open] li").count() > 5);
});

scenario("a browser that blocks its storage can still play", [{}, () => {
  Object.defineProperty(window, "localStorage", { get() { throw new Error("storage is blocked"); } });
}], async page => {
  assert.match(await page.innerText("main"), /does not let the page use its storage/);
  await click(page, "guest", "new");
  assert.equal(await settled(page), "opening");
});
