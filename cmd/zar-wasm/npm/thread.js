// Starts the worker, in a browser or under Node.
//
// Bundlers move a package's code away from its files, and a browser starts no worker from another origin.
// So in a browser nothing is found by its address: the worker and the engine are modules like any other.

/** @import { FromWorker, Program, ToWorker } from "./messages.js" */
import { worker as source } from "./embedded.js";

/**
 * @typedef {object} Thread
 * @property {(message: ToWorker) => void} postMessage
 * @property {() => unknown} terminate
 */

// Asked for in this way, Node's modules stay out of a bundler's sight.
const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");

export const underNode = Boolean(threads);

/**
 * @param {(message: FromWorker) => void} receive
 * @returns {Thread}
 */
export function spawn(receive) {
  /** @param {{message?: string}} error */
  const fail = error => receive({ kind: "ended", reason: error.message ?? "the worker cannot start: a Content-Security-Policy needs worker-src blob:" });
  if (threads) {
    // A worker cannot take all of the process's flags: --input-type would keep it from starting.
    return new threads.Worker(source, { eval: true, execArgv: [] }).on("message", receive).on("error", fail);
  }
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  worker.addEventListener("message", event => receive(event.data));
  worker.addEventListener("error", fail);
  return worker;
}

/**
 * Returns the engine: that at an address, or else the package's own.
 * @param {URL | string} [address] in a browser relative to the page, and under Node to the working folder
 * @returns {Promise<Program>}
 */
export async function findProgram(address) {
  if (!threads) return address ? { address: new URL(address, location.href).href } : { base64: (await import("./program.js")).base64 };
  const beside = import.meta.url.replace(/[^/]*$/, "zar.wasm"); // "new URL" would make a bundler copy the file
  const text = String(address ?? beside);
  return { address: URL.canParse(text) ? text : process.getBuiltinModule("node:url").pathToFileURL(text).href };
}
