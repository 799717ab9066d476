// Reviews files and analyses positions in the page. The test's server takes nothing but requests for its own files.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { chooseLanguage, has, key, press, settled, tap, text } from "./browser.js";
import { built, native, sharedData } from "./common.js";
import { from, page, savedState, scenario, seat, show, site } from "./seat.js";

const result = page.frameLocator(".result iframe").locator("body");

/** Returns the body of the engine's page, once all of it is read. @param {import("playwright-core").Page} window */
async function wholeResult(window) {
  const body = window.frameLocator(".result iframe").locator("body:has(main)");
  await body.evaluate(() => document.readyState === "complete" || new Promise(resolve => addEventListener("load", resolve)).then(() => true));
  return body;
}

/** Waits for the end of the job in hand, and takes a picture if that is asked for. */
async function finished(name = "") {
  await page.waitForSelector(".job[aria-busy=false]", { state: "attached" });
  if (await has(page, "iframe")) await wholeResult(page);
  if (process.env.SCREENSHOTS && name) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

/** @param {"review" | "position"} view */
async function open(view) {
  if (await has(page, ".analysis")) await tap(page, "menu");
  await seat();
  await tap(page, `open ${view}`);
}

/** @type {(name: string, buffer: Buffer) => Promise<void>} */
const choose = (name, buffer) => page.setInputFiles("[data-key=file]", { name, mimeType: "application/octet-stream", buffer });

/** A match's first turns, in which the first player blunders. @param {string} name */
const matchOf = name => ` 3 point match\n\n Game 1\n ${`${name} : 0`.padEnd(60)}Bora : 0\n${"  1) 31: 24/21 24/23".padEnd(61)}42: 8/4 6/4\n`;

scenario("a file is reviewed and drilled", async () => {
  await open("review");
  await choose("match.mat", Buffer.from(matchOf("Emine")));
  await finished("review");
  assert.match(await result.innerText(), /Emine.*Bora.*8\/5 6\/5/s);
  assert.equal(await page.evaluate(() => innerWidth), 390);
  await tap(page, "drill 1");
  assert.equal(await settled(page), "move");
  for (const id of [8, 5, 6, 5]) await press(page, `[data-place="${(await savedState()).drill?.bottom === "p1" ? id : 25 - id}"] rect`, { touch: true });
  await tap(page, "done");
  assert.match(await text(page, ".status h2"), /Right/);
  await page.goBack();
  assert.match(await (await wholeResult(page)).innerText(), /Emine/);
});

scenario("a dropped file is reviewed, and a name that is markup stays text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  await open("position");
  await page.evaluate(({ name, content }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], `${name}.mat`));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, { name, content: matchOf(name) });
  await wholeResult(page);
  assert.ok((await result.locator("h1").innerText()).includes(name));
  assert.ok((await text(page, key("drill 1"))).includes(name) && (await text(page, ".drop")).includes(name));
  assert.equal(await result.locator("img").count() + await page.locator("main img").count(), 0);

  await tap(page, "menu");
  await seat("set name <b>Ali</b>", "new level human opponent <img src=x>");
  assert.match(await text(page, ".seat"), /<img src=x>.*<b>Ali<\/b>/s);
});

scenario("a file that is no match gets a plain message", async () => {
  await open("review");
  for (const content of [Buffer.from("<html><img src=x>Dear Ali,"), Buffer.alloc(0), readFileSync(built("web/zar/files/tzaar.weights.gz"))]) {
    await choose("letter.mat", content);
    await finished();
    assert.match(await text(page, ".job [role=alert]"), /^This file is no match/);
    assert.ok(!await has(page, "iframe, main img"));
  }
});

scenario("a file that is not UTF-8 gets a list of encodings", async () => {
  await open("review");
  await choose("clean.mat", Buffer.from(matchOf("Ayşe")));
  await finished();
  assert.ok(!await has(page, key("encoding")));
  await choose("old.mat", Buffer.from(matchOf("Ay\xFEe"), "latin1"));
  await page.selectOption(key("encoding"), "windows-1254");
  await finished();
  assert.match(await result.locator("h1").innerText(), /Ayşe/);
});

scenario("the review of an .xg file shows its progress, can be stopped, and has all its mistakes drilled", async t => {
  if (!existsSync(sharedData("xg")) && !process.env.CI) return t.skip("the shared data is absent");
  await open("review");
  const file = readFileSync(sharedData("xg/xg.xg"));
  await choose("match.xg", file);
  await page.waitForSelector(".job progress[value]");
  await tap(page, "halt");
  await finished();
  assert.match(await text(page, ".job"), /Stopped/);
  assert.ok(!await has(page, "iframe"));

  await choose("match.xg", file);
  await finished("xg");
  const [player] = JSON.parse(native("", "review", "--json", "-q", sharedData("xg/xg.xg"))[0]).players;
  assert.ok((await result.innerText()).includes(player.pr.toFixed(1)));
  const [, count] = /\((\d+)\)$/.exec(await text(page, key("drill 1"))) ?? [];
  await tap(page, "drill 1");
  assert.equal((await savedState()).profile?.drill?.positions, Number(count));
});

scenario("the table's review leads to the full one", async () => {
  await seat(`new ${from("early", "31")}`, "move 24/21 24/23", "resign");
  await tap(page, "review", "full review");
  assert.match(await (await wholeResult(page)).innerText(), /8\/5 6\/5/);
});

/** @param {string} id */
async function paste(id) {
  await page.fill(key("position"), id);
  await tap(page, "analyse");
  await finished();
}

scenario("a pasted position gets its moves or its cube, both grids, and a link", async t => {
  await open("position");
  await paste(" XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10\n\nX:Ada   O:Bora\nScore is X:0 O:0");
  assert.match(await result.innerText(), /8\/5 6\/5/);
  await paste("XGID=-----EE-E-----------eee---:0:0:-1:00:0:0:0:7:10");
  const plain = await result.innerText();
  assert.match(plain, /double.*drop/is);
  for (const grid of ["rolls", "scores"]) {
    const tables = await result.locator("table").count();
    await tap(page, grid);
    await finished(grid);
    await result.locator("table").first().waitFor();
    assert.ok(await result.locator("table").count() > tables, grid);
  }

  const friend = await site.blank();
  t.after(() => friend.context().close());
  await friend.goto(await page.inputValue(key("link")));
  assert.equal(await (await wholeResult(friend)).textContent(), await result.textContent());
  await tap(page, "scores");
  await finished();
  await tap(page, "rolls");
  await finished();
  assert.equal(await result.innerText(), plain);
});

scenario("text that is no position gets a plain message, and the other games are answered", async () => {
  await open("position");
  await paste("<img src=x>");
  assert.match(await text(page, ".job [role=alert]"), /^This position cannot be analysed.*<img src=x>/s);
  for (const game of ["nardy", "tzaar"]) {
    await page.selectOption(key("rules"), game);
    await paste("startpos");
    assert.match(await result.innerText(), RegExp(game));
    assert.match(page.url(), RegExp(`rules=${game}`));
  }
});

scenario("a board is set up by hand", async () => {
  await open("position");
  await page.evaluate(() => document.querySelector("details")?.setAttribute("open", ""));
  await page.selectOption(key("setup rules"), "backgammon+Cube");
  await page.waitForSelector(key("cube"));
  await tap(page, "clear");
  /** @param {(string | number)[]} ids */
  const tapPlaces = async (...ids) => {
    for (const id of ids) await press(page, `[data-place="${id}"] rect`, { touch: true });
  };
  await tapPlaces(6, 6, 8, 9, "p1-bar");
  await tap(page, "tool p2");
  await tapPlaces(20, 20, 9);
  await tap(page, "tool remove");
  await tapPlaces(8);
  for (const [name, value] of [["dice", "65"], ["length", "5"], ["score p2", "2"], ["cube", "2"]]) await page.selectOption(key(name), value);
  await tap(page, "analyse board");
  await finished("setup");
  const { board, dice } = JSON.parse(native(JSON.stringify({ position: await page.inputValue(key("position")), boards: true, depth: 1 }), "analyze", "--json")[0]);
  assert.deepEqual([board.p1[6], board.p1[25], board.p1[0], board.p2[5], board.p2[0]], [2, 1, 12, 2, 13]);
  assert.deepEqual([dice, board.length, board.score, board.cube], ["65", 5, [0, 2], { value: 2, owner: "p1" }]);
});

scenario("profiles of earlier releases open whole", async () => {
  await tap(page, "menu");
  for (const version of [1, 2]) {
    const profile = readFileSync(new URL(`../../../protocol/app/table/testdata/table-v${version}.json`, import.meta.url), "utf8"), saved = JSON.parse(profile);
    await show(profile);
    assert.ok(await has(page, ".match") && !await has(page, ".notice"));
    await tap(page, "menu");
    const matches = [saved.quick, saved.coffeehouse, ...Object.values(saved.named ?? {})].filter(Boolean);
    assert.equal(await page.locator(".shelf button").count(), matches.length);
    assert.equal(await page.locator(".coffeehouse .beaten").count(), saved.masters_beaten);
    for (let pick = 0; pick < matches.length; pick++) {
      await press(page, ".shelf button", { touch: true, pick });
      assert.ok(await has(page, ".match .place"));
      await tap(page, "menu");
    }
  }
});

scenario("a review follows the language", async () => {
  await open("review");
  await choose("match.mat", Buffer.from(matchOf("Emine")));
  await finished();
  await chooseLanguage(page, "fa");
  await finished("review fa");
  assert.match(await result.innerText(), /\p{Script=Arabic}/u);
});
