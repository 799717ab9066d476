// Serves build/web as the plainest of servers would.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { built } from "./common.js";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const folder = "/games/zar/";

export async function serveSite() {
  const site = {
    home: "",
    /** @type {string[]} All that went wrong in any page. */
    faults: [],
    /** @type {string[]} The files that were sent, in order. */
    sent: [],
    /** @type {((name: string) => Promise<void> | "fail" | undefined) | undefined} Holds a file back, or cuts its connection. */
    hinder: undefined,
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async ({ url = "", method }, response) => {
    const name = url.slice(folder.length) || "index.html", file = built(`web/${name}`);
    if (method !== "GET" || !url.startsWith(folder) || !existsSync(file)) {
      site.faults.push(`${method} ${url}`);
      return void response.writeHead(404).end();
    }
    if (await site.hinder?.(name) === "fail") return void response.destroy();
    site.sent.push(name);
    response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise(resolve => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  site.home = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${folder}`;
  return site;
}

/** Finds a browser on the PATH, unless a variable names it. @type {(program: string, variable: string) => string} */
export function findBrowser(program, variable) {
  const path = process.env[variable] ?? process.env.PATH?.split(delimiter).map(folder => join(folder, program)).find(existsSync);
  if (!path) throw new Error(`${program} is not on the PATH, and ${variable} does not name it`);
  return path;
}
