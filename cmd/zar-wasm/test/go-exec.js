// Runs a Go test binary with the SIMD kernels of build/npm. It is for "go test -exec".

import { readFileSync } from "node:fs";
import { load } from "../npm/load.js";
import { built } from "./common.js";

await import(built("wasm_exec.mjs").href);
/** @type {typeof import("../npm/embedded.js")} */
const { link, kernels } = await import(built("npm/embedded.js").href);
const program = new Blob([readFileSync(process.argv[2])]);
const { go, instance, simd } = await load({ kind: "start", program, link, kernels, simd: true });
if (!simd) throw new Error("this Node has no SIMD, so the kernels cannot be tested");
go.argv = process.argv.slice(2);
go.exit = process.exit;
await go.run(instance);
