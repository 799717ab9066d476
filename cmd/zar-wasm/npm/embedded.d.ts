// build.sh writes embedded.js.

/** The source of the worker. */
export const worker: string;
/** The two small WebAssembly modules, in Base64. */
export const link: string, kernels: string;
