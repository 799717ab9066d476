// Starts the worker, in a browser or under Node.

/** @import { FromWorker, ToWorker } from "./messages.js" */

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
  const fail = error => receive({ kind: "ended", reason: error.message ?? "the worker's script cannot be loaded" });
  if (threads) {
    // A worker cannot take all of the process's flags: --input-type would keep it from starting.
    return new threads.Worker(new URL("./worker.js", import.meta.url), { execArgv: [] }).on("message", receive).on("error", fail);
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", event => receive(event.data));
  worker.addEventListener("error", fail);
  return worker;
}

/**
 * Resolves an address against the page, or under Node a path against the working folder.
 * @param {URL | string} address
 */
export function resolve(address) {
  if (!threads) return new URL(address, location.href).href;
  return URL.canParse(String(address)) ? String(address) : process.getBuiltinModule("node:url").pathToFileURL(String(address)).href;
}
