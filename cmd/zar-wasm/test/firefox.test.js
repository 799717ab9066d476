// Plays a game and has it reviewed in Firefox, over WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { idle, later, middleOf, offered, watch } from "./inpage.js";
import { findBrowser, serveSite } from "./site.js";

test("a game and its reviews in Firefox, and a reload without the network", { timeout: 400_000 }, async t => {
  const site = await serveSite();
  t.after(() => site.close());
  const browser = await launch({
    browser: "firefox", executablePath: findBrowser("firefox-esr", "FIREFOX"), timeout: 120_000,
    defaultViewport: { width: 900, height: 700 }, extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", error => site.faults.push(String(error)));
  await page.evaluateOnNewDocument(watch);
  await page.goto(site.home);

  /** @type {(selector: string, pick?: number) => Promise<string | undefined>} */
  const press = async (selector, pick = 0) => {
    const [spot] = await Promise.all([page.evaluate(middleOf, { selector, pick }), page.evaluate(later, 0)]);
    assert.ok(spot, `there is no ${selector}`);
    await page.mouse.click(...spot);
    return page.evaluate(idle);
  };
  let phase = await page.evaluate(idle);
  for (const key of ["level hard", "length 1", "new"]) phase = await press(`[data-key="${key}"]`);
  const race = "[data-key=bearoff]:enabled";
  for (let n = 0; phase !== "over"; n++) phase = await press(await page.$(race) ? race : await page.evaluate(offered) ?? "offer", n * 7);

  await press("[data-key=review]");
  assert.ok((await page.$$("dialog[open] .list tr")).length > 5);
  await press("[data-key='full review']");
  const frame = await (await page.waitForSelector("iframe"))?.contentFrame();
  await frame?.waitForFunction(() => document.readyState === "complete" && document.querySelector("h1"));
  assert.match(String(await frame?.evaluate(() => document.body.innerText)), /Zar \(hard\).*error rate/s);

  // The page downloads the other games unasked, and the network goes only after that.
  await page.waitForFunction(async module => (await (await import(module)).missingFiles()).length === 0, { polling: 100 }, `${site.home}offline.js`);
  site.hinder = () => "fail";
  await press("[data-key=menu]");
  await page.reload();
  assert.equal(await page.evaluate(idle), "lobby");
  await page.waitForSelector(".offline ::-p-text(All games work offline)");
  assert.deepEqual(site.faults, []);
});
