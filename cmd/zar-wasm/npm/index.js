// The engine as the app sees it. zar.d.ts describes each member.

/** @import { FromWorker, ReviewJob } from "./messages.js" */
/** @import * as API from "./zar.js" */
import { command, oneLine, parseAnalysis, parseAnswer, parseInfo } from "./analysis.js";
import { download, ownEngine } from "./download.js";
import { kernels, link } from "./embedded.js";
import { ZarError } from "./error.js";
import { bytesOf } from "./file.js";
import { browserStorage, memoryStorage, serve } from "./storage.js";
import { spawn, underNode } from "./thread.js";

export { ZarError };

/** @type {typeof API.start} */
export const start = options => new Promise((started, failed) => {
  try {
    new Engine(options ?? {}, started, failed);
  } catch (error) {
    failed(new ZarError("not_loaded", String(error)));
  }
});

/** Commands stand between two of these, so that their answers can be told from all others. */
const fence = "zar-engine-fence";

/** @implements {API.Zar} */
class Engine {
  simd = false;
  #thread;
  /** @type {ZarError | undefined} */
  #ended;
  /** @type {Set<(error: ZarError) => void>} Each fails an open promise. */
  #open = new Set();
  /** @type {Set<(line: string) => void>} */
  #listeners = new Set();
  /** @type {((line: string) => void) | undefined} Hears the lines for the call in hand. */
  #asker;
  /** @type {Promise<unknown>} The end of the last call. */
  #queue = Promise.resolve();
  /** stop() aborts it for the calls so far, and makes a new one. */
  #epoch = new AbortController();
  /** @type {Map<number, (message: FromWorker & {id: number}) => void>} */
  #reviews = new Map();
  #reviewCount = 0;

  /**
   * @param {API.StartOptions} options
   * @param {(engine: Engine) => void} started
   * @param {(error: ZarError) => void} failed
   */
  constructor({ storage = underNode ? null : browserStorage, key = "zar.table", wasm = ownEngine, files, onDownload, simd = true }, started, failed) {
    const kept = storage ?? memoryStorage();
    this.#open.add(error => failed(new ZarError("not_loaded", error.message)));
    this.#thread = spawn(message => {
      if (this.#ended) return;
      switch (message.kind) {
        case "started":
          this.simd = message.simd;
          return started(this);
        case "lines": return message.text.split("\n").slice(0, -1).forEach(line => this.#hear(line));
        case "ended": return this.#end(message.reason);
        case "fetch":
          return download(message.name, files && `${String(files).replace(/\/$/, "")}/${message.name}.gz`, onDownload).then(
            packed => this.#thread.postMessage({ kind: "fetched", packed }),
            error => this.#thread.postMessage({ kind: "fetched", error: error.message }));
        case "store":
          return serve(kept, key, message.request).then(
            value => this.#thread.postMessage({ kind: "stored", value }),
            error => this.#thread.postMessage({ kind: "stored", value: null, error: String(error) }));
        default: return this.#reviews.get(message.id)?.(message);
      }
    });
    download("zar.wasm", wasm, onDownload).then(
      program => this.#thread.postMessage({ kind: "start", program, link, kernels, simd }),
      error => this.#end(error.message));
  }

  /** @type {API.Zar["send"]} */
  send(lines) {
    if (this.#ended) throw this.#ended;
    this.#thread.postMessage({ kind: "lines", text: lines + "\n" });
  }

  /** @type {API.Zar["listen"]} */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @type {API.Zar["ask"]} */
  ask(lines, { signal, onLine } = {}) {
    return this.#inTurn(signal, stopped => this.#exchange(lines, stopped, onLine));
  }

  /** @type {API.Zar["analyze"]} */
  async analyze(request = {}) {
    const reply = await this.ask(command("analyze", request), {
      signal: request.signal,
      onLine(text) {
        const line = parseInfo(text);
        if (line) request.onInfo?.(line);
      },
    });
    return parseAnalysis(reply);
  }

  /** @type {API.Zar["moves"]} */
  async moves(request = {}) {
    return parseAnswer(await this.ask(command("moves", request)));
  }

  /** @type {API.Zar["table"]} */
  async table(command, { signal } = {}) {
    const lines = await this.ask(oneLine(`table ${command}`), { signal });
    const answer = lines.find(line => line.startsWith("{"));
    if (!answer) throw new ZarError("bad_command", lines.join(" "));
    return JSON.parse(answer);
  }

  /** @type {API.Zar["review"]} */
  async review(file, { signal, onProgress, encoding, ...request } = {}) {
    return JSON.parse(await this.#job("review", bytesOf(file, encoding), JSON.stringify(request), { signal, onProgress }));
  }

  /** @type {API.Zar["reviewPage"]} */
  async reviewPage(matches, options = {}) {
    const lines = matches.map(match => JSON.stringify(match)).join("\n");
    return this.#job("page", new TextEncoder().encode(lines), JSON.stringify(options), {});
  }

  /** @type {(wanted: ReviewJob["wanted"], file: Uint8Array, options: string, call: API.ReviewOptions) => Promise<string>} */
  #job(wanted, file, options, { signal, onProgress }) {
    const id = ++this.#reviewCount, stopped = this.#stopped(signal);
    return this.#wait(stopped, () => this.#thread.postMessage({ kind: "stop review", id }), (resolve, reject) => {
      this.#reviews.set(id, message => {
        if (message.kind === "progress") return onProgress?.(message.done, message.all);
        this.#reviews.delete(id);
        if (stopped.some(one => one.aborted)) reject(new ZarError("stopped", "the review was stopped"));
        else if (message.kind === "reviewed" && message.error === undefined) resolve(message.text);
        else if (message.kind === "reviewed") reject(new ZarError("bad_value", String(message.error)));
      });
      this.#thread.postMessage({ kind: "review", id, wanted, file, options });
    });
  }

  stop() {
    this.#epoch.abort();
    this.#epoch = new AbortController();
    if (!this.#ended) this.send("stop");
  }

  close() {
    this.#end("the engine is closed");
  }

  /** @param {string} reason */
  #end(reason) {
    const error = (this.#ended ??= new ZarError("closed", reason));
    this.#thread.terminate();
    this.#open.forEach(fail => fail(error));
  }

  /** @param {string} line */
  #hear(line) {
    // A listener that throws must not cost the others a line, so each is called in a task of its own.
    if (line !== `synced ${fence}`) this.#listeners.forEach(listener => queueMicrotask(() => listener(line)));
    this.#asker?.(line);
  }

  /**
   * Returns the signals that stop a call which is made now.
   * @param {AbortSignal} [signal]
   */
  #stopped(signal) {
    return signal ? [this.#epoch.signal, signal] : [this.#epoch.signal];
  }

  /**
   * Runs one call at a time, so that a "stop" reaches no search but its own.
   * @template T
   * @param {AbortSignal | undefined} signal
   * @param {(stopped: AbortSignal[]) => Promise<T>} call
   */
  #inTurn(signal, call) {
    const stopped = this.#stopped(signal);
    const result = this.#queue.then(() => call(stopped));
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @param {string} commands
   * @param {AbortSignal[]} stopped
   * @param {(line: string) => void} [onLine]
   * @returns {Promise<string[]>}
   */
  #exchange(commands, stopped, onLine) {
    return this.#wait(stopped, () => this.send("stop"), resolve => {
      /** @type {string[] | undefined} */
      let answer;
      this.#asker = line => {
        if (line !== `synced ${fence}`) {
          if (answer?.push(line) && onLine) queueMicrotask(() => onLine(line));
        } else if (!answer) {
          answer = [];
        } else {
          this.#asker = undefined;
          resolve(answer);
        }
      };
      this.send(`sync ${fence}\n${commands}\nsync ${fence}`);
    });
  }

  /**
   * Is new Promise(begin), but calls stop if a signal says so, and fails if the engine ends.
   * @template T
   * @param {AbortSignal[]} stopped
   * @param {() => void} stop
   * @param {(resolve: (value: T) => void, reject: (error: ZarError) => void) => void} begin
   * @returns {Promise<T>}
   */
  async #wait(stopped, stop, begin) {
    if (this.#ended) throw this.#ended;
    /** @type {(error: ZarError) => void} */
    let fail = () => {};
    const abort = () => this.#ended || stop();
    try {
      return await new Promise((resolve, reject) => {
        this.#open.add((fail = reject));
        begin(resolve, reject);
        stopped.forEach(signal => (signal.aborted ? abort() : signal.addEventListener("abort", abort)));
      });
    } finally {
      this.#open.delete(fail);
      stopped.forEach(signal => signal.removeEventListener("abort", abort));
    }
  }
}
