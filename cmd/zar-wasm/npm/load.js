// Links Go's module with the SIMD kernels.

import "./wasm_exec.js";

const fs = globalThis.process?.getBuiltinModule?.("node:fs");

/**
 * @param {URL} url
 * @returns {Promise<ArrayBuffer>}
 */
async function download(url) {
  const response = fs && url.protocol === "file:" ? new Response(fs.readFileSync(url)) : await fetch(url);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const bytes = await response.arrayBuffer();
  // The name does not tell, since some servers have the browser unpack a .gz file.
  const [first, second] = new Uint8Array(bytes);
  if (first !== 0x1f || second !== 0x8b) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Returns a Go program that is ready to run.
 * @param {URL} program
 * @param {boolean} wantSIMD
 */
export async function load(program, wantSIMD) {
  const [main, linkBytes, kernelBytes] = await Promise.all([
    download(program).then(bytes => WebAssembly.compile(bytes)),
    download(new URL("./link.wasm", import.meta.url)),
    download(new URL("./simd.wasm", import.meta.url)),
  ]);
  if (fs) Object.assign(globalThis, { fs }); // so that EvalFile works under Node
  const go = new globalThis.Go();
  const link = await WebAssembly.instantiate(linkBytes);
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
