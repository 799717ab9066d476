// Tries the packed tarball in an empty folder, beside the native binary.

/** @import { ProfileStorage, StartOptions } from "zar-engine" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { binary, built, native, timeless } from "./common.js";

/** @param {string} path from this folder */
const here = path => fileURLToPath(new URL(path, import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "zar-package-"));
after(() => rmSync(folder, { recursive: true }));
/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });

const tarball = readdirSync(built("")).find(name => name.endsWith(".tgz"));
assert.ok(tarball, "run make npm first");
writeFileSync(join(folder, "package.json"), `{"type":"module"}`);
run("npm", "install", "--offline", "--no-audit", "--no-fund", fileURLToPath(built(tarball)));

/** @type {typeof import("zar-engine")} */
const { start } = await import(pathToFileURL(join(folder, "node_modules/zar-engine/index.js")).href);

/** @type {(t: import("node:test").TestContext, options?: StartOptions) => ReturnType<typeof start>} */
async function engine(t, options) {
  const zar = await start(options);
  t.after(() => zar.close());
  return zar;
}

/** @type {(items: Map<string, string>) => ProfileStorage} */
const storageOf = items => ({ getItem: async key => items.get(key), setItem: async (key, value) => items.set(key, value) });

const limit = { timeout: 120_000 };
const games = native("ugi").find(line => line.startsWith("option name Game "))?.split(" var ").slice(1) ?? [];

test("a TypeScript program checks and runs", limit, () => {
  copyFileSync(here("app.ts"), join(folder, "app.ts"));
  run(here("../node_modules/.bin/tsc"), "--strict", "--target", "es2022", "--module", "nodenext", "app.ts");
  assert.equal(run(process.execPath, "app.js"), "31:8/5,6/5 2 60 1\nbad_value\n");
});

for (const simd of [true, false]) {
  test(`moves, scores and nodes are the binary's, ${simd ? "with" : "without"} SIMD`, limit, async t => {
    const zar = await engine(t, { simd });
    assert.equal(zar.simd, simd);
    assert.ok(games.length >= 4);
    for (const game of games) {
      // Depth 1 plays on, and every eighth turn gets a real search.
      const search = game.startsWith("tzaar") ? "go nodes 10000" : simd ? "go depth 3" : "go depth 2";
      let commands = `setoption name Game value ${game}\nsetoption name MultiPV value 2\n`, moves = "";
      for (let turn = 0; turn < (simd ? 64 : 16); turn++) {
        const position = `position startpos ${game.startsWith("tzaar") ? "" : "seed 7"} moves${moves}\n`;
        const [move] = (await zar.ask(`setoption name Game value ${game}\n${position}go depth 1`)).slice(-1);
        if (move === "bestmove none") break;
        if (turn % 8 === 0) commands += `uginewgame\n${position}${search}\nquery eval\n`;
        moves += move.slice("bestmove".length);
      }
      const expected = native(commands).map(timeless);
      assert.ok(expected.some(line => / nodes \d{3}/.test(line)));
      assert.deepEqual((await zar.ask(commands)).map(timeless), expected, game);
    }
  });
}

test("networks and tables are loaded when they are first needed, and a failure is tried again", limit, async t => {
  /** @type {import("zar-engine").Download[]} */
  const heard = [];
  const files = join(folder, "copies"), zar = await engine(t, { files, onDownload: download => heard.push(download) });
  const whole = () => heard.splice(0).filter(({ loaded, total }) => loaded === total).map(({ file }) => file);
  assert.ok((await zar.table("new")).ok);
  assert.deepEqual(whole(), ["zar.wasm"]);
  await assert.rejects(zar.analyze({ dice: [3, 1] }), { message: /tavla\.net cannot be loaded/ });
  assert.match(String(heard.at(-1)?.error), /ENOENT/);

  cpSync(join(folder, "node_modules/zar-engine/files"), files, { recursive: true });
  assert.equal((await zar.analyze({ dice: [3, 1] })).bestmove, "31:8/5,6/5");
  assert.deepEqual(whole(), ["tavla.net"]);
  await zar.analyze({ position: "XGID=----EEE------------eee----:0:0:1:21:0:0:0:3:10" });
  assert.deepEqual(whole(), ["onesided.bin"]);

  rmSync(files, { recursive: true });
  await assert.rejects(zar.analyze({ position: "XGID=-----AA------------aa-----:0:0:1:21:0:0:0:3:10" }), { code: "closed", message: /twosided\.bin/ });
});

test("another Go program for the browser has its networks built in", limit, () => {
  const goroot = run("go", "env", "GOROOT").trim(), env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const output = execFileSync("go", ["test", "-exec", `${goroot}/lib/wasm/go_js_wasm_exec`, "-v", "-run", "ExampleEngine_Search", "zar/ai"], { cwd: here("."), env, encoding: "utf8" });
  assert.match(output, /PASS: ExampleEngine_Search .*PASS: ExampleEngine_Search_tzaar/s);
});

test("the cube and rollouts are the binary's", limit, async t => {
  const commands = `setoption name Cube value true
    position xgid XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:3:0:7:10
    query eval depth 2
    dice 6 2
    go depth 2
    go rollout 12`;
  const lines = await (await engine(t)).ask(commands);
  assert.deepEqual(lines.map(timeless), native(commands).map(timeless));
});

test("a search hears isready and stop", limit, async t => {
  const zar = await engine(t);
  /** @param {string} word */
  const heard = word => new Promise(resolve => zar.listen(line => line.startsWith(word) && resolve(line)));
  const endless = [...games.map(game => [game, "go infinite", "bestmove "]),
    ["tavla", "go rollout 10000000", "bestmove "], ["tzaar", "go perft 30", "nodes "]];
  for (const threads of [1, 2]) {
    for (const [game, search, last] of endless) {
      await zar.ask(`setoption name Game value ${game}\nsetoption name Threads value ${threads}`);
      zar.send(search);
      await new Promise(resolve => setTimeout(resolve, 100));
      zar.send("isready");
      await heard("readyok");
      zar.send("stop");
      assert.notEqual(await heard(last), "bestmove none");
    }
  }
});

test("a signal stops its own call, and stop all before it", limit, async t => {
  const zar = await engine(t), stopper = new AbortController();
  const endless = zar.analyze({ game: "tzaar", infinite: true, signal: stopper.signal, onInfo: line => line.depth > 1 && stopper.abort() });
  const next = zar.analyze({ dice: [6, 5], depth: 3, top: 3 });
  assert.ok((await endless).lines[0].depth > 1);
  assert.deepEqual((await next).lines.map(line => line.multipv), [1, 2, 3]);
  assert.equal((await next).lines[0].depth, 3);

  const earlier = [zar.analyze({ dice: [2, 1], infinite: true }), zar.analyze({ game: "tzaar-hex", depth: 60 })];
  zar.stop();
  const later = zar.analyze({ dice: [6, 5], depth: 3, top: 3 });
  for (const { bestmove, lines } of await Promise.all(earlier)) assert.equal(bestmove, lines[0].pv[0]);
  assert.equal((await later).lines[0].depth, 3);
});

test("a position keeps its rules, and a call its options", limit, async t => {
  const zar = await engine(t);
  const xgid = "XGID=-b----E-C---eE---b-db---B-:0:0:1:00:0:0:0:7:10";
  const { bestmove, lines, ...answer } = await zar.analyze({ position: xgid, depth: 2 });
  assert.deepEqual(answer, JSON.parse(run(fileURLToPath(built("../zar")), "analyze", "--json", "--depth", "2", xgid)));
  assert.deepEqual([answer.rules, answer.dice, bestmove, lines.length], ["backgammon+Cube", undefined, "nodouble", 1]);
  assert.equal((await zar.analyze({ position: answer.position, depth: 1 })).rules, "backgammon+Cube");
  await assert.rejects(zar.analyze({ position: "4HPwATDgc/ABMA:cAkgAQAAAAAE" }), { message: /Tavla or backgammon/ });

  const match = await zar.analyze({ dice: [3, 1], depth: 1, top: 2, options: { MatchLength: 5, TripleMars: true } });
  assert.deepEqual([match.rules, match.moves?.length, typeof match.lines[0].mwc], ["tavla+TripleMars", 2, "number"]);
  const next = await zar.analyze({ moves: ["31:8/5,6/5"], depth: 1 });
  assert.deepEqual([next.rules, next.mwc, next.dice, next.bestmove], ["tavla", undefined, undefined, "none"]);
  assert.ok(Number(next.equity) < 0);
});

test("bad requests are refused, and the engine goes on", limit, async t => {
  const zar = await engine(t);
  await assert.rejects(zar.analyze({ position: "nonsense" }), { name: "ZarError", code: "bad_value", message: /nonsense/ });
  await assert.rejects(zar.analyze({ game: "chess", infinite: true }), { code: "bad_value", message: /chess/ });
  await assert.rejects(zar.analyze({ depth: 0 }), { code: "bad_value" });
  await assert.rejects(zar.analyze({ position: "startpos\nquit" }), { code: "bad_value", message: /startpos/ });
  await assert.rejects(zar.analyze(JSON.parse(`{"dept": 1}`)), { code: "unknown_field", field: "dept" });
  await assert.rejects(zar.analyze({ options: { Hash: 16384 } }), { name: "ZarError", message: /896 MiB/ });
  assert.equal((await zar.analyze({ dice: [3, 1], depth: 1, options: { Hash: 16 } })).bestmove, "31:8/5,6/5");
  await assert.rejects(zar.table("set name A\nquit"), { code: "bad_value" });
  await assert.rejects(zar.review("no match at all"), { code: "bad_value" });
  assert.equal((await zar.table("fly")).error?.code, "bad_command");
  assert.deepEqual(await zar.ask("position startpos\nquery p1turn"), ["response true"]);
  await assert.rejects(start({ wasm: join(folder, "absent.wasm") }), { code: "not_loaded", message: /absent\.wasm/ });
});

test("close and quit fail the open calls", limit, async t => {
  const closed = await engine(t), quit = await engine(t), endless = closed.analyze({ infinite: true });
  closed.close();
  await assert.rejects(endless, { code: "closed" });
  await assert.rejects(closed.table("state"), { code: "closed" });
  await assert.rejects(quit.ask("quit"), { code: "closed", message: /quit/ });
});

test("the table keeps its profile in the app's storage", limit, async t => {
  const items = new Map(), storage = storageOf(items);
  const [first, second] = [await engine(t, { storage, key: "ayşe" }), await engine(t, { storage, key: "ayşe" })];
  for (const command of ["set name Ayşe", "new level human", "roll"]) assert.ok((await first.table(command)).ok);
  assert.deepEqual([...items.keys()], ["ayşe"]);
  const { state } = await first.table("state");
  assert.equal(state.phase, "roll");
  assert.deepEqual((await second.table("state")).state, state);

  const { setItem } = storage;
  storage.setItem = () => Promise.reject(new Error("the quota is spent"));
  const refused = await first.table("roll");
  assert.equal(refused.error?.code, "not_saved");
  assert.match(refused.error.message, /the quota is spent/);
  assert.doesNotMatch(refused.error.message, /ZAR_HOME/);
  assert.deepEqual(refused.state, state);

  // Someone else writes between a command's reading and its writing.
  const theirs = items.get("ayşe").replace("Ayşe", "Emine");
  storage.setItem = setItem;
  storage.getItem = key => {
    const ours = items.get(key);
    items.set(key, theirs);
    return ours;
  };
  assert.equal((await first.table("roll")).error?.code, "conflict");
  assert.equal(items.get("ayşe"), theirs);
});

test("a profile of the release opens, and a damaged one is kept", limit, async t => {
  const frozen = readFileSync(here("../../../protocol/app/table/testdata/table-v1.json"), "utf8");
  const items = new Map([["zar.table", frozen]]), zar = await engine(t, { storage: storageOf(items) });
  assert.ok((await zar.table("state")).state.profile?.titles.length);

  items.set("zar.table", frozen.slice(0, 99));
  assert.equal((await zar.table("new")).error?.code, "damaged_file");
  assert.equal((await zar.table("recover")).state.phase, "lobby");
  assert.equal(items.get("zar.table.damaged-1"), frozen.slice(0, 99));
});

test("a review reads a file in the encoding that it is told", limit, async t => {
  const zar = await engine(t);
  const file = Buffer.from(" 1 point match\n\n Game 1\n Ay\xFEe : 0                        Bora : 0\n  1) 31: 8/5 6/5\n", "latin1");
  assert.equal((await zar.review(file, { depth: 1, encoding: "windows-1254" }))[0].players[0].name, "Ayşe");
  assert.match((await zar.review(file, { depth: 1 }))[0].notices.join(), /encoding/);
  await assert.rejects(zar.review(file, { encoding: "morse" }), { field: "encoding" });
  const declared = Buffer.from("(;FF[4]GM[6]CA[windows-1254]MI[length:1][game:0][ws:0][bs:0]PW[Ay\xFEe]PB[Bora];B[31qtst])", "latin1");
  assert.ok((await zar.review(declared, { depth: 1 }))[0].players.some(player => player.name === "Ayşe"));
});

test("a review is the binary's, and can be stopped", limit, async t => {
  const zar = await engine(t), file = readFileSync(here("../../../protocol/format/record/testdata/version1.mat"));
  let share = 0;
  const matches = await zar.review(file, { depth: 2, onProgress: (done, all) => (share = done / all) });
  assert.deepEqual(matches, native(file.toString(), "review", "--json", "--depth", "2", "-").map(line => JSON.parse(line)));
  assert.equal(share, 1);
  assert.equal(await zar.reviewPage(matches), execFileSync(binary, ["review", "--html", "--depth", "2", "-"], { input: file, encoding: "utf8", maxBuffer: 1 << 28 }));
  await assert.rejects(zar.reviewPage(matches, { language: "xx" }), { code: "bad_value", message: /xx/ });
  await assert.rejects(zar.review(file, { depth: 30, signal: AbortSignal.timeout(200) }), { code: "stopped" });
  await assert.rejects(zar.review(file, { depth: -1 }), { code: "bad_value", message: /depth/ });
  await assert.rejects(zar.review(file, { rules: "poker" }), { code: "bad_value", message: /poker/ });
});
