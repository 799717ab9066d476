// Serves build/web as the plainest of servers would, and opens it in Chromium.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { built } from "./common.js";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const folder = "/games/zar/";

export function startChromium() {
  const executablePath = process.env.CHROMIUM ?? process.env.PATH?.split(delimiter).map(path => join(path, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("chromium is not on the PATH, and CHROMIUM does not name it");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export async function launch() {
  /** @type {string[]} All that went wrong in any page. */
  const faults = [];
  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(folder.length) || "index.html", file = built(`web/${name}`);
    if (url.startsWith(folder) && existsSync(file)) {
      response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(readFileSync(file));
    } else {
      faults.push(`asked for ${url}`);
      response.writeHead(404).end();
    }
  });
  await new Promise(resolve => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const home = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${folder}`;
  const browser = await startChromium();
  return {
    faults,
    /** @type {(options?: BrowserContextOptions, script?: () => void) => Promise<Page>} */
    async open(options, script) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(60_000);
      context.on("request", request => [home, `blob:${new URL(home).origin}/`].some(start => request.url().startsWith(start)) || faults.push(`asked for ${request.url()}`));
      context.on("weberror", error => faults.push(String(error.error().stack)));
      context.on("console", message => message.type() === "error" && faults.push(message.text()));
      if (script) await context.addInitScript(script);
      const page = await context.newPage();
      await page.goto(home);
      await settled(page);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Waits until the page wants input, and returns the table's phase. @param {Page} page */
export const settled = page => page.evaluate(() => new Promise(resolve => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const look = () => (main.ariaBusy === "false" ? resolve(main.dataset.phase) : setTimeout(look, 5));
  look();
}));

/**
 * Clicks or taps the middle of one of the elements that match, if any does.
 * @param {Page} page
 * @param {string} selector
 * @param {{touch?: boolean, pick?: number, wait?: boolean}} [how] pick chooses among several
 */
export async function press(page, selector, { touch = false, pick = 0, wait = true } = {}) {
  const spot = await middle(page, selector, pick);
  if (!spot) return false;
  await (touch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  if (wait) await settled(page);
  return true;
}

/** @type {(page: Page, selector: string, pick?: number) => Promise<[number, number] | undefined>} */
export const middle = (page, selector, pick = 0) => page.evaluate(({ selector, pick }) => {
  const all = document.querySelectorAll(selector), element = all[pick % all.length];
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box && /** @type {[number, number]} */ ([box.x + box.width / 2, box.y + box.height / 2]);
}, { selector, pick });

/**
 * Does one thing that the page offers, as a player without a plan would.
 * @type {(page: Page, pick: number, touch?: boolean) => Promise<void>}
 */
export async function playOn(page, pick, touch) {
  const offers = [".match .primary:enabled", ".place.target rect", ".place.movable rect"];
  const selector = await page.evaluate(offers => offers.find(offer => document.querySelector(offer)), offers);
  if (!selector) throw new Error(`the page offers nothing: ${await page.innerText("main")}`);
  await press(page, selector, { touch, pick });
}
