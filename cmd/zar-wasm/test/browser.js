// Opens the example page in Chromium, and presses what is on it.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { idle, later, middleOf, nextClick, offered, watch } from "./inpage.js";
import { findBrowser, serveSite } from "./site.js";

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const startChromium = () => chromium.launch({ executablePath: findBrowser("chromium", "CHROMIUM"), args: ["--disable-gpu", "--disable-quic"] });

export async function launch() {
  const site = await serveSite(), browser = await startChromium();
  return Object.assign(site, {
    /** Returns an empty window of a new user. @type {(options?: BrowserContextOptions, script?: () => void) => Promise<Page>} */
    async blank(options, script) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", serviceWorkers: "block", ...options });
      const own = [site.home, `blob:${new URL(site.home).origin}/`];
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
      context.on("request", request => own.some(start => request.url().startsWith(start)) || site.faults.push(`asked for ${request.url()}`));
      context.on("weberror", error => site.faults.push(String(error.error().stack)));
      context.on("console", message => message.type() === "error" && !(site.hinder && message.text().includes("net::")) && site.faults.push(message.text()));
      await context.addInitScript(watch);
      if (script) await context.addInitScript(script);
      return context.newPage();
    },
    /** @type {(options?: BrowserContextOptions, script?: () => void) => Promise<Page>} */
    async open(options, script) {
      const page = await this.blank(options, script);
      await page.goto(site.home);
      await settled(page);
      return page;
    },
    async quit() {
      await browser.close();
      site.close();
    },
  });
}

/** Waits until the page wants input, and returns the table's phase. @param {Page} page */
export const settled = page => page.evaluate(idle);

/** @type {(page: Page, selector: string, pick?: number) => Promise<[number, number] | undefined>} */
export const middle = (page, selector, pick = 0) => page.evaluate(middleOf, { selector, pick });

/**
 * Clicks or taps the middle of one of the elements that match, and returns that spot.
 * @param {Page} page
 * @param {string} selector
 * @param {{touch?: boolean, pick?: number, wait?: boolean}} [how] pick chooses among several
 */
export async function press(page, selector, { touch = false, pick = 0, wait = true } = {}) {
  const [spot] = await Promise.all([middle(page, selector, pick), page.evaluate(later, 0)]);
  assert.ok(spot, `there is no ${selector}`);
  const clicked = wait && await page.evaluateHandle(nextClick);
  await (touch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  if (clicked) await clicked.evaluate(click => click.handled()).then(() => settled(page));
  return spot;
}

/** Selects a button or a choice that can be pressed. @param {string} name */
export const key = name => `[data-key="${name}"]:enabled`;

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function click(page, ...keys) {
  for (const name of keys) await press(page, key(name));
}

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function tap(page, ...keys) {
  for (const name of keys) await press(page, key(name), { touch: true });
}

/** @type {(page: Page, selector: string) => Promise<boolean>} */
export const has = async (page, selector) => (await page.locator(selector).count()) > 0;

/** The text of an element, without the marks that keep its parts' directions. @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await page.locator(selector).allInnerTexts()).join("\n").replace(/[\u2066-\u2069]/g, "");

/** Plays on without a plan until something is on the page. @type {(page: Page, selector: string, touch?: boolean) => Promise<void>} */
export async function playUntil(page, selector, touch) {
  for (let n = 0; !await has(page, selector); n++) await press(page, await page.evaluate(offered) ?? "offer", { touch, pick: n * 7 });
}

/** @type {(page: Page, tag: string) => Promise<void>} */
export async function chooseLanguage(page, tag) {
  await page.selectOption("[data-key=language]", tag);
  await page.waitForSelector(`html[lang=${tag}]`);
  await settled(page);
}
