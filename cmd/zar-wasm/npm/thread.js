// Starts the worker, in a browser or under Node.
//
// Bundlers move a package's code away from its files, and a browser starts no worker from another origin.
// So in a browser nothing is found by its address: the worker is a text in a module.

/** @import { FromWorker, ToWorker } from "./messages.js" */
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
