// What the page downloads, and when; and that it then needs no network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { click, has, key, launch, playUntil, press, settled, text } from "./browser.js";
import { built, gzippedSize } from "./common.js";

const site = await launch();
after(() => site.quit());

const limit = { timeout: 300_000 };
const filesSent = () => site.sent.filter(name => name.startsWith("zar/files/")).map(name => name.slice("zar/files/".length, -".gz".length));

/** Leaves any match, starts one, and plays until the computer has had a choice. @type {(page: import("playwright-core").Page, game: string) => Promise<void>} */
async function playFirstMoves(page, game) {
  if (await has(page, key("menu"))) await click(page, "menu");
  await click(page, `game ${game}`, "level easy", "new");
  if (await has(page, "dialog[open]")) await click(page, "yes");
  await playUntil(page, `.record li:nth-child(${game === "nardy" ? 8 : 2})`);
}

test("the lobby comes before the engine, each game fetches its own network, and then all works offline", limit, async t => {
  // Saving data, the page fetches nothing ahead.
  const page = await site.blank({ serviceWorkers: "allow", locale: "tr" }, () => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  t.after(() => page.context().close());
  let letEngineCome = () => {};
  const held = new Promise(resolve => (letEngineCome = () => resolve(undefined)));
  site.hinder = name => (name === "zar/zar.wasm.gz" ? held : undefined);
  await page.goto(site.home);
  await page.waitForSelector(".download progress");
  assert.match(await text(page, ".lobby"), /Hızlı maç.*Kolay.*Hüsnü/s);
  for (const name of ["level full", "new"]) await press(page, key(name), { wait: false });
  letEngineCome();
  assert.equal(await settled(page), "opening");
  assert.ok(await page.isHidden(".download"));
  assert.deepEqual(filesSent(), []);

  const withoutNetworks = site.sent.reduce((sum, name) => sum + gzippedSize(`web/${name}`), 0);
  for (const [game, ...files] of [["tavla", "tavla.net"], ["backgammon"], ["nardy", "nardy.net"], ["tzaar", "tzaar.weights"]]) {
    site.sent = [];
    await playFirstMoves(page, game);
    assert.deepEqual(site.sent, files.map(file => `zar/files/${file}.gz`));
    const megabytes = site.sent.reduce((sum, name) => sum + gzippedSize(`web/${name}`), withoutNetworks) / 1e6;
    assert.ok(megabytes <= 5.5, `${game} needs ${megabytes} MB`);
    if (files.length) t.diagnostic(`${game}: ${megabytes.toFixed(2)} MB`);
  }

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(error => error.errorId !== "in-incognito"), []);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).data, readFileSync(built("web/manifest.json"), "utf8"));

  // A game that was never fetched says so, and goes on once the connection is back.
  site.hinder = () => "fail";
  await page.reload();
  await settled(page);
  await click(page, "menu", "game tzaar-hex", "level easy", "starter opponent", "new", "yes");
  assert.match(await text(page, ".warning"), /İndirme başarısız/);
  site.hinder = () => undefined;
  await click(page, "advance");
  assert.equal(await settled(page), "move");

  await click(page, "menu");
  await page.waitForSelector(key("offline"));
  await click(page, "offline");
  await page.waitForSelector(".offline :text('çevrimdışı çalışır')");
  site.hinder = () => "fail";
  await page.reload();
  await settled(page);
  await click(page, "game tzaar-9x9", "new", "yes");
  assert.equal(await settled(page), "move");
  assert.deepEqual(site.faults.splice(0), []);
});

test("a bear-off table that cannot be fetched stops nothing for good, and the rest is kept unasked", limit, async t => {
  site.sent = [];
  site.hinder = name => (name.includes("sided") ? "fail" : undefined);
  const page = await site.open({ serviceWorkers: "allow" }, () => {
    // Play starts a race.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {{text?: string}} */ message) {
      post.call(this, message.text ? { ...message, text: message.text.replace("table new", "table new position XGID=----EEE------------eee----:0:0:1:21:0:0:0:3:10 Cube off") } : message);
    };
  });
  t.after(() => page.context().close());
  await click(page, "new", "bearoff");
  assert.match(await text(page, ".notice"), /A download has failed/);
  site.hinder = () => undefined;
  await click(page, "retry", "bearoff");
  assert.equal(await settled(page), "game_over");
  while (new Set(filesSent()).size < 7) await page.waitForTimeout(100);
  assert.deepEqual(site.faults.splice(0), []);
});
