// build.sh writes program.js.

/** zar.wasm, gzipped, in Base64. */
export const base64: string;
