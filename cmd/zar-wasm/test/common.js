import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

/** @param {string} path within build/, or within the folder that ZAR_BUILD names, such as an earlier release's */
export const built = path => new URL(path, process.env.ZAR_BUILD ? pathToFileURL(`${process.env.ZAR_BUILD}/`) : new URL("../../../build/", import.meta.url));

/** @param {string} path within build/ */
export function gzippedSize(path) {
  const content = readFileSync(built(path));
  return (path.endsWith(".gz") ? content : gzipSync(content)).length;
}

/** @param {string} path within the reference data, which lies beside the project */
export const sharedData = path => fileURLToPath(new URL(`../../../../shared/data/${path}`, import.meta.url));

/** The native binary: that of "make build", unless ZAR names another. */
export const binary = process.env.ZAR ?? fileURLToPath(built("../zar"));

/**
 * Returns the lines that the native binary prints.
 * @param {string} input
 * @param {string[]} args
 */
export const native = (input, ...args) => execFileSync(binary, args, { input, encoding: "utf8", maxBuffer: 1 << 28 }).split("\n").slice(0, -1);

/**
 * Takes out of an info line what depends on the machine.
 * @param {string} line
 */
export const timeless = line => line.replace(/ nps \d+ time \d+/, "");

/**
 * Returns the first text of a program's output that fits a pattern.
 * @param {import("node:stream").Readable} output
 * @param {RegExp} pattern
 * @returns {Promise<string>}
 */
export const firstMatch = (output, pattern) => new Promise((resolve, reject) => {
  let text = "";
  output.on("data", data => {
    const found = pattern.exec((text += data));
    if (found) resolve(found[0]);
  });
  output.on("end", () => reject(new Error(`no ${pattern} in: ${text}`)));
});
