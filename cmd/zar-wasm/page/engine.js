// Starts the engine, shows its downloads, and words its failures.

/** @import { Download, Table, Zar } from "zar-engine" */
/** @import { Key } from "./words.js" */
import { start } from "zar-engine";
import { fill, html, part } from "./dom.js";
import { cacheReady } from "./offline.js";
import { profileStorage } from "./storage.js";
import { language, percent, say } from "./words.js";

/** @type {Promise<Zar> | undefined} */
let started;
/** @type {Set<string>} The errors of downloads. The engine quotes them in its own. */
const downloadErrors = new Set();

/** Returns the engine, once it has arrived. */
export function engine() {
  started ??= cacheReady.then(() => start({ wasm: "zar/zar.wasm.gz", files: "zar/files/", storage: profileStorage, onDownload }));
  return started;
}

/** Lets the next call start another engine. */
export function restart() {
  started?.then(zar => zar.close(), () => {});
  started = undefined;
}

/** @param {Download} download */
function onDownload({ file, loaded, total, error }) {
  if (error) downloadErrors.add(error);
  const text = say(file === "zar.wasm" ? "download.engine" : "download.file", percent(loaded / total));
  fill(part(".download"), { hidden: Boolean(error) || loaded === total }, html("progress", { "value": loaded, "max": total, "aria-label": text }), text);
}

/** @param {unknown} error */
export const isOfDownload = error => [...downloadErrors].some(text => String(error).includes(text));

/** Words what a call of the engine has thrown. @param {unknown} error */
export const explain = error => (isOfDownload(error) ? say("download.failed") : say("failed", error instanceof Error ? error.message : String(error)));

/** @type {Record<string, Key>} The refusals whose own message has a browser's English in it, or speaks of files and processes. */
const ownWords = {
  not_saved: "storage.full", not_loaded: "storage.blocked", damaged_file: "storage.damaged", newer_file: "storage.newer", conflict: "stale",
};

/**
 * Returns a function that words a refusal. The table's own message is dropped when the language changes.
 * @param {Table.Refusal} refusal
 */
export function refusalText({ code, message }) {
  const key = isOfDownload(message) ? "download.failed" : ownWords[code], spoken = language;
  return () => (key ? say(key) : language === spoken ? message : "");
}
