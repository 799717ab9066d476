import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @param {string} path within build/ */
export const built = path => new URL(`../../../build/${path}`, import.meta.url);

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
