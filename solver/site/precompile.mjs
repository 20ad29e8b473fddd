// Runs a function of precompile.py inside Pyodide, whose bytecode differs from the local Python's.
// Usage: node precompile.mjs PYODIDE_FOLDER FUNCTION INPUT_FILE OUTPUT_FILE

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, name, input, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// A fixed seed makes the output the same each time, so visitors keep an unchanged file in their cache.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
try {
  pyodide.runPython("import sys; BOOT_MODULES = list(sys.modules)");
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  writeFileSync(output, pyodide.globals.get(name)(readFileSync(input, "utf8")).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
