// Puts the same requests to "zar analyze", the HTTP service, the C library and the package.

/** @import { Answer, Request } from "zar-engine" */
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { binary, built, firstMatch, native } from "./common.js";

/** @type {typeof import("zar-engine")} */
const { start } = await import(built("npm/index.js").href);

const count = 1000;
const games = native("ugi").find(line => line.startsWith("option name Game "))?.split(" var ").slice(1) ?? [];

let state = 26;
/** @param {number} n */
const below = n => (state = (state * 48271) % 0x7fffffff) % n;
/** @type {<T>(list: T[]) => T} */
const oneOf = list => list[below(list.length)];

/**
 * Returns requests about the turns of random games, in all the ways to ask.
 * @param {(request: Request) => Promise<Answer>} legal
 */
async function makeRequests(legal) {
  /** @type {Request[]} */
  const requests = [];
  const allRules = [...games, "backgammon+Cube", "tavla+Cube+Jacoby+Beaver", "backgammon"];
  for (let played = 0; requests.length < count; played++) {
    const rules = allRules[played % allRules.length], diced = !rules.startsWith("tzaar");
    let { position } = await legal({ rules, options: diced ? { MatchLength: oneOf([0, 0, 5]) } : {} });
    for (let turn = 0; turn < 24 && requests.length < count; turn++) {
      /** @type {Request} */
      const asked = diced ? { rules, position, dice: [1 + below(6), 1 + below(6)], boards: true } : { rules, position };
      const { moves, board } = await legal(asked);
      if (!moves) break;
      const move = oneOf(moves);
      /** @type {Request[]} */
      const ways = diced ? [
        { ...asked, depth: 1, top: 3 }, { ...asked, depth: 2, move: move.move }, { rules, position, depth: 2 },
        { rules, board, dice: asked.dice, depth: 1 }, { ...asked, level: "easy" }, { ...asked, dice: [7, 1] },
      ] : [{ ...asked, nodes: 500 }, { ...asked, depth: 1, top: 2 }, { ...asked, level: "easy", nodes: 500 }];
      requests.push(oneOf(ways));
      position = move.result;
    }
  }
  return requests;
}

test(`${count} requests get the same answers everywhere`, { timeout: 600_000 }, async t => {
  const server = spawn(binary, ["serve", "--http", "--port", "0"]);
  t.after(() => server.kill());
  const home = await firstMatch(server.stderr, /http:\/\/127\.0\.0\.1:\d+/);
  /** @type {(method: string, request: Request) => Promise<Answer>} */
  const post = async (method, request) => (await fetch(`${home}/v1/${method}`, { method: "POST", body: JSON.stringify(request) })).json();
  const requests = await makeRequests(request => post("moves", request));
  const input = requests.map(request => JSON.stringify(request) + "\n").join("");
  /** @param {string} text */
  const parse = text => text.trimEnd().split("\n").map(line => JSON.parse(line));

  const filter = parse(spawnSync(binary, ["analyze", "--json"], { input, encoding: "utf8", maxBuffer: 1 << 28 }).stdout);
  filter.forEach(answer => answer.error && delete answer.input); // a refused line is echoed
  assert.equal(filter.length, count);
  assert.deepEqual(new Set(filter.flatMap(answer => answer.field ?? [])), new Set(["dice"]));
  for (const game of games) assert.ok(filter.some(answer => answer.rules === game && answer.moves), game);

  const folder = fileURLToPath(built("lib"));
  execFileSync("cc", ["ask.c", "-L.", "-lzar", `-Wl,-rpath,${folder}`, "-o", "ask"], { cwd: folder });
  const library = parse(execFileSync("./ask", { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 28 }));

  const zar = await start();
  t.after(() => zar.close());
  for (const [n, request] of requests.entries()) {
    const shown = JSON.stringify(request), expected = filter[n];
    assert.deepEqual(await post("analyze", request), expected, shown);
    assert.deepEqual(library[n], expected, shown);
    const answer = await zar.analyze(request).catch(({ message, code, field }) => ({ error: message, code, field }));
    assert.deepEqual({ ...answer, bestmove: "", lines: [] }, { ...expected, bestmove: "", lines: [] }, shown);
  }
  assert.deepEqual(await zar.moves({ dice: [6, 5], boards: true }), await post("moves", { dice: [6, 5], boards: true }));
});
