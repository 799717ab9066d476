// Takes the figures of docs/browser.md, and fails if one is over its limit. After "make build npm":
//
//   node cmd/zar-wasm/test/measure.js [POSITIONS | size | review FILE]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { binary, built, gzippedSize, native, timeless } from "./common.js";

/** @type {typeof import("zar-engine")} */
const { start } = await import(built("npm/index.js").href);

/** @param {number[]} figures */
const median = figures => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** @type {(name: string, figure: number, limit: number, details: string) => void} */
function report(name, figure, limit, details) {
  console.log(`${name}: ${figure.toFixed(2)} (limit ${limit}; ${details})`);
  if (!(figure <= limit)) process.exitCode = 1;
}

/**
 * Returns commands that search the turns of depth 1 games, each from an empty cache.
 * @param {number} count
 */
async function searches(count) {
  const zar = await start(), commands = [];
  for (let seed = 1; commands.length < count; seed++) {
    for (let moves = ""; commands.length < count;) {
      const position = `position startpos seed ${seed} moves${moves}`;
      const move = (await zar.ask(`${position}\ngo depth 1`)).at(-1)?.split(" ")[1];
      if (move === "none") break;
      commands.push(`uginewgame\n${position}\ngo depth 3\n`);
      moves += ` ${move}`;
    }
  }
  zar.close();
  return commands.join("");
}

/** @type {<T>(work: () => T | Promise<T>) => Promise<[T, number]>} Gives the CPU seconds too, those of the compiler's threads included. */
async function timed(work) {
  const before = process.cpuUsage(), result = await work(), { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

/** @type {(input: string, ...args: string[]) => number} */
function nativeSeconds(input, ...args) {
  const times = execFileSync("bash", ["-c", `TIMEFORMAT='%U %S'; { time "$0" "$@" >/dev/null 2>&1; } 2>&1`, binary, ...args], { input, encoding: "utf8" });
  return times.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
}

/** @param {number} count */
async function measureSpeed(count) {
  const commands = await searches(count);
  const expected = native(commands).map(timeless).join("\n");
  /** @type {number[]} */
  const ratios = [], firstMoves = [];
  for (let round = 0; round < 3; round++) {
    const began = performance.now(), zar = await start();
    await zar.analyze({ dice: [3, 1] });
    firstMoves.push((performance.now() - began) / 1000);
    const [lines, seconds] = await timed(() => zar.ask(commands));
    zar.close();
    if (lines.map(timeless).join("\n") !== expected) throw new Error("the package and the binary search differently");
    ratios.push(seconds / nativeSeconds(commands));
  }
  const all = (/** @type {number[]} */ figures) => figures.map(figure => figure.toFixed(2)).join(", ");
  report("depth 3, times the native CPU time", median(ratios), 15, `${count} positions; ${all(ratios)}`);
  report("seconds from start() to a depth 3 move", median(firstMoves), 1, all(firstMoves));
}

/** Times what the page does with a file, from an engine that has only just started. @param {string} path */
async function measureReview(path) {
  /** @type {number[]} */
  const ratios = [];
  for (let round = 0; round < 3; round++) {
    const zar = await start({ files: built("web/zar/files") });
    const [, seconds] = await timed(async () => zar.reviewPage(await zar.review(readFileSync(path))));
    zar.close();
    ratios.push(seconds / nativeSeconds("", "review", "-j", "1", "--html", path));
  }
  report("a review with its page, times the native CPU time", median(ratios), 6, ratios.map(ratio => ratio.toFixed(2)).join(", "));
}

/** @type {import("../page/offline.js").Contents} */
const { small, large } = JSON.parse(readFileSync(built("web/contents.json"), "utf8"));
/** @param {string[]} names */
const megabytes = names => names.reduce((sum, name) => sum + gzippedSize(`web/${name}`), 0) / 1e6;
const networks = large.filter(name => /\.(net|weights)\.gz$/.test(name)).map(name => megabytes([name]));
// A first visit may fetch the small files twice: for the page, and for its service worker.
const firstMove = 2 * megabytes(["index.html", ...small]) + megabytes(["zar/zar.wasm.gz"]) + Math.max(...networks);
report("the most that a first move needs, MB gzipped", firstMove, 5.5, `all files are ${megabytes([...small, ...large]).toFixed(2)} MB`);
if (process.argv[2] === "review") await measureReview(process.argv[3]);
else if (process.argv[2] !== "size") await measureSpeed(Number(process.argv[2] ?? 500));
