// On a return visit, the WebAssembly takes longer to compile than the worker takes to start. So this begins it, and
// is kept apart from start.js, which must wait for the browser to read all of PyScript.

import { compiledFromCache } from "./runtime/download.js";
import { asset } from "./runtime/release.js";

compiledFromCache(asset("pyodide.asm.wasm"));
