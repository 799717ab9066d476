// Runs a Go test binary with the SIMD kernels of build/npm. It is for "go test -exec".

import { pathToFileURL } from "node:url";
import { built } from "./common.js";

/** @type {typeof import("../npm/load.js")} */
const { load } = await import(built("npm/load.js").href);
const { go, instance, simd } = await load(pathToFileURL(process.argv[2]), true);
if (!simd) throw new Error("this Node has no SIMD, so the kernels cannot be tested");
go.argv = process.argv.slice(2);
go.exit = process.exit;
await go.run(instance);
