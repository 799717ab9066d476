// Links Go's module with the SIMD kernels.

/** @import { Packed, ToWorker } from "./messages.js" */

const fs = globalThis.process?.getBuiltinModule?.("node:fs");

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Packed} packed */
export async function unpack(packed) {
  const blob = typeof packed === "string" ? new Blob([decode(packed)]) : packed;
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  // The name does not tell, since some servers have the browser unpack a .gz file.
  if (first !== 0x1f || second !== 0x8b) return blob.arrayBuffer();
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Links Go's module with the SIMD kernels, and returns a program that is ready to run.
 * @param {ToWorker & {kind: "start"}} parts
 */
export async function load({ program, link: linkText, kernels: kernelText, simd: wantSIMD }) {
  const main = await WebAssembly.compile(await unpack(program)), kernelBytes = decode(kernelText);
  if (fs) Object.assign(globalThis, { fs }); // so that EvalFile works under Node
  const go = new globalThis.Go();
  const link = await WebAssembly.instantiate(decode(linkText));
  const instance = await WebAssembly.instantiate(main, { ...go.importObject, zar: link.instance.exports });
  const simd = wantSIMD && WebAssembly.validate(kernelBytes);
  if (simd) {
    const kernels = await WebAssembly.instantiate(kernelBytes, { go: instance.exports });
    const table = /** @type {WebAssembly.Table} */ (link.instance.exports.table);
    Object.values(kernels.instance.exports).forEach((kernel, slot) => table.set(slot, kernel));
  } else {
    go.env.ZAR_KERNEL = "go";
  }
  return { go, instance, simd };
}
