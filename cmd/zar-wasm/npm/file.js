// Prepares a match file for the engine, which leaves the tables of encodings to the browser.

import { ZarError } from "./error.js";

/**
 * Returns a copy of a file's bytes. Text, and a file whose encoding is known, becomes UTF-8 with a byte-order mark, which outranks any encoding that it declares.
 * @param {string | Uint8Array} file
 * @param {string} [encoding]
 * @returns {Uint8Array}
 */
export function bytesOf(file, encoding) {
  if (typeof file === "string") return new TextEncoder().encode(`\uFEFF${file.replace(/^\uFEFF/, "")}`);
  if (!ArrayBuffer.isView(file) || file.BYTES_PER_ELEMENT !== 1) throw new ZarError("bad_value", "a match file is a string or a Uint8Array");
  const declared = declaredEncoding(file);
  if (declared) return bytesOf(declared.decode(file));
  if (!encoding) return new Uint8Array(file);
  try {
    return bytesOf(new TextDecoder(encoding).decode(file));
  } catch {
    throw new ZarError("bad_value", `there is no encoding ${JSON.stringify(encoding)}`, "encoding");
  }
}

/** Returns a decoder for the property CA of an SGF file, unless that is UTF-8 or unknown. @param {Uint8Array} file */
function declaredEncoding(file) {
  const [, name] = /^\s*\(\s*;(?:\s*[A-Z]+\[[^\]]*\])*?\s*CA\[([^\]]+)\]/.exec(String.fromCharCode(...file.subarray(0, 1024))) ?? [];
  try {
    const decoder = new TextDecoder(name);
    return decoder.encoding === "utf-8" ? undefined : decoder;
  } catch {
    return undefined;
  }
}
