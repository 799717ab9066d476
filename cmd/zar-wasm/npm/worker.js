// The worker: it runs the Go program, and is its host. build.sh joins Go's wasm_exec.js,
// load.js and this into one script, which is a text in embedded.js.

/** @import { FromWorker, Host, ToWorker } from "./messages.js" */
import { load, unpack } from "./load.js";

const parentPort = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;

/** @param {FromWorker} message */
const post = message => (parentPort ?? globalThis).postMessage(message);

let unread = "";
/** @type {(() => void) | undefined} */
let wakeReader;
/** @type {((message: ToWorker & {kind: "stored"}) => void) | undefined} The table has one call open at most. */
let answerStore;
/** @type {((message: ToWorker & {kind: "fetched"}) => void) | undefined} Go fetches one file at a time. */
let answerFetch;
/** @type {Map<number, () => void>} */
const reviewStoppers = new Map();

/** @type {Host} */
const host = {
  async read() {
    if (!unread) await new Promise(resolve => (wakeReader = () => resolve(undefined)));
    const text = unread;
    unread = "";
    return text;
  },
  write: text => post({ kind: "lines", text }),
  store: request => new Promise((resolve, reject) => {
    answerStore = ({ value, error }) => (error === undefined ? resolve(value) : reject(new Error(error)));
    post({ kind: "store", request });
  }),
  fetch(name, receive) {
    answerFetch = async ({ packed, error }) => receive(packed
      ? await unpack(packed).then(content => new Uint8Array(content), cause => `${name} cannot be unpacked: ${cause}`)
      : String(error));
    post({ kind: "fetch", name });
  },
  abandon: reason => post({ kind: "ended", reason }),
};

/** @param {ToWorker & {kind: "start"}} parts */
async function run(parts) {
  let reason = "the engine has quit";
  try {
    const { go, instance, simd } = await load(parts);
    globalThis.zarHost = host;
    go.exit = status => {
      if (status) reason = `the engine failed with status ${status}; the console tells why`;
    };
    const running = go.run(instance);
    post({ kind: "started", simd });
    await running;
  } catch (error) {
    reason = String(error);
  }
  post({ kind: "ended", reason });
}

/** @param {ToWorker & {kind: "review"}} request */
function review({ id, wanted, file, options }) {
  /** @type {(text: string, error?: string) => void} */
  const end = (text, error) => {
    reviewStoppers.get(id)?.();
    reviewStoppers.delete(id);
    post({ kind: "reviewed", id, text, error });
  };
  host.review?.({
    wanted,
    file,
    options,
    stopped: new Promise(resolve => reviewStoppers.set(id, resolve)),
    progress: (done, all) => post({ kind: "progress", id, done, all }),
    finish: end,
    fail: error => end("", error),
  });
}

/** @param {ToWorker} message */
function receive(message) {
  switch (message.kind) {
    case "start": return run(message);
    case "review": return review(message);
    case "stop review": return reviewStoppers.get(message.id)?.();
    case "fetched": return answerFetch?.(message);
    case "stored": return answerStore?.(message);
    case "lines":
      unread += message.text;
      return wakeReader?.();
  }
}

if (parentPort) parentPort.on("message", receive);
else addEventListener("message", event => receive(event.data));
