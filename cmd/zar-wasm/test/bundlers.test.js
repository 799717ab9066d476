// Starts the packed tarball in Chromium as apps would: under each bundler with no configuration, and from another origin.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { startChromium } from "./browser.js";
import { built, firstMatch } from "./common.js";

const folder = mkdtempSync(join(tmpdir(), "zar-app-"));
const browser = await startChromium();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} specifier where the package is imported from */
const app = specifier => `import { start } from "${specifier}";
  start().then(zar => zar.analyze({ dice: [3, 1], depth: 1 })).then(answer => answer.bestmove, String).then(text => (document.title = text));`;
/** @param {string} script */
const html = script => `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

const tarball = String(readdirSync(built("")).find(name => name.endsWith(".tgz")));
writeFileSync(join(folder, "package.json"), `{"type":"module"}`);
writeFileSync(join(folder, "app.js"), app("zar-engine"));
writeFileSync(join(folder, "index.html"), html("./app.js"));
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", fileURLToPath(built(tarball))], { cwd: folder });

/** @type {(t: import("node:test").TestContext, root: string) => Promise<string>} Serves a folder to any origin, and returns its address. */
async function serve(t, root) {
  const server = createServer(({ url = "" }, response) => {
    const file = join(root, url);
    if (!existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": url.endsWith(".html") ? "text/html" : "text/javascript", "access-control-allow-origin": "*" });
    response.end(readFileSync(file));
  });
  await new Promise(resolve => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** @param {string} address */
async function assertPlays(address) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.waitForFunction(() => document.title, undefined, { timeout: 100_000 });
  assert.equal(await page.title(), "31:8/5,6/5");
  await page.close();
}

const limit = { timeout: 180_000 };

for (const name of ["vite6", "vite7", "vite8"]) {
  const vite = fileURLToPath(new URL(`../node_modules/${name}/bin/vite.js`, import.meta.url));
  test(`${name}, in development`, limit, async t => {
    const server = spawn(process.execPath, [vite, "--host", "127.0.0.1", "--force"], { cwd: folder, env: { ...process.env, NO_COLOR: "1" } });
    t.after(() => server.kill());
    await assertPlays(await firstMatch(server.stdout, /http:\/\/127\.0\.0\.1:\d+\//));
  });
  test(`${name}, built`, limit, async t => {
    execFileSync(process.execPath, [vite, "build", "--logLevel", "error"], { cwd: folder });
    await assertPlays(`${await serve(t, join(folder, "dist"))}index.html`);
  });
}

test("esbuild", limit, async t => {
  buildSync({ entryPoints: [join(folder, "app.js")], bundle: true, outfile: join(folder, "out/app.js") });
  writeFileSync(join(folder, "out/index.html"), html("app.js"));
  await assertPlays(`${await serve(t, join(folder, "out"))}index.html`);
});

test("from another origin", limit, async t => {
  writeFileSync(join(folder, "cdn.js"), app(`${await serve(t, join(folder, "node_modules/zar-engine"))}index.js`));
  writeFileSync(join(folder, "cdn.html"), html("cdn.js"));
  await assertPlays(`${await serve(t, folder)}cdn.html`);
});
