// Gets the engine, its networks and its tables for the worker.
//
// Bundlers move a package's code away from its files. So unless the app gives an address, each file is a module like any other.

/** @import { Packed } from "./messages.js" */
/** @import { Download } from "./zar.js" */
import { files } from "./files.js";
import { underNode } from "./thread.js";

/**
 * @param {string} file
 * @param {URL | string | undefined} address in a browser relative to the page, and under Node to the working folder
 * @param {(download: Download) => void} [onDownload]
 * @returns {Promise<Packed>}
 */
export async function download(file, address, onDownload) {
  const total = files[file].size;
  /** A listener that throws must not fail the download. @type {(loaded: number, error?: string) => void} */
  const report = (loaded, error) => queueMicrotask(() => onDownload?.({ file, loaded, total, ...error && { error } }));
  try {
    report(0);
    // A copy that is not gzipped, or that the browser unpacks, is larger than the total.
    const packed = address ? await read(String(address), loaded => report(Math.min(loaded, total - 1))) : (await files[file].load()).base64;
    report(total);
    return packed;
  } catch (cause) {
    const error = `${file} cannot be loaded: ${cause instanceof Error ? cause.message : cause}`;
    report(0, error);
    throw new Error(error, { cause });
  }
}

/** @type {(address: string, report: (loaded: number) => void) => Promise<Blob>} */
async function read(address, report) {
  if (underNode && !/^(https?|data|blob):/.test(address)) {
    return new Blob([await process.getBuiltinModule("node:fs").promises.readFile(address.startsWith("file:") ? new URL(address) : address)]);
  }
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);
  const reader = response.body.getReader(), chunks = [];
  let loaded = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    loaded += next.value.length;
    report(loaded);
  }
  return new Blob(chunks);
}

/** Under Node the engine is read from the package's folder, which is quicker than its module. "new URL" would make a bundler copy the file. */
export const ownEngine = underNode ? import.meta.url.replace(/[^/]*$/, "zar.wasm") : undefined;
