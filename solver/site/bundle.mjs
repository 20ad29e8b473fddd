// Bundles the page's scripts with esbuild, and adds to the styles the prefixes that the oldest browsers need.
// scripts.py runs it, in the folder to write to.
// Usage: node bundle.mjs NODE_MODULES SOURCE_FOLDER WORKER_ENTRY...

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, sources, ...workers] = process.argv.slice(2);
const esbuild = createRequire(join(packages, "any.js"))("esbuild");
const { SINGLE_FILE_PATCHES } = await import(pathToFileURL(join(sources, "runtime/shims.js")).href);
const OLDEST_BROWSERS = ["chrome114", "edge114", "firefox125", "safari17", "ios17"];
const USUAL = { target: "es2022", bundle: true, format: "esm", minify: true, legalComments: "none", logLevel: "error" };

/**
 * PyScript in one piece, since it hangs if a chunk of its own fails to arrive. Its editors, terminal and so on are
 * left out: pyscript.toml switches them off. The "error" plugin stays, as switching it off loads it.
 */
async function wholePyScript(path, patches) {
  const withoutPlugins = {
    name: "without plugins",
    setup: (build) =>
      build.onResolve({ filter: /.*/ }, ({ path, kind }) =>
        kind === "dynamic-import" && !path.startsWith("./error") ? { external: true } : undefined,
      ),
  };
  const built = await esbuild.build({ ...USUAL, entryPoints: [path], write: false, plugins: [withoutPlugins] });
  let contents = built.outputFiles[0].text;
  for (const [pattern, replacement] of patches) {
    if (!contents.match(pattern)) throw new Error(`PyScript has changed: ${pattern} in shims.js finds nothing.`);
    contents = contents.replace(pattern, replacement);
  }
  return { contents };
}

const libraries = (patches) => ({
  name: "libraries",
  setup(build) {
    build.onLoad({ filter: /@pyscript/ }, ({ path }) => wholePyScript(path, patches));
    build.onResolve({ filter: /.*/ }, ({ path, kind, importer, resolveDir }) => {
      const isForNode = /^(node:|ws$)/.test(path);
      if (isForNode || importer.includes("@pyscript")) return { external: true };
      // Take libraries from the pinned copy that the build fetched, not from a checkout's own node_modules.
      const isOurs = kind !== "entry-point" && !resolveDir.startsWith(dirname(packages));
      return isOurs && !path.startsWith(".") ? build.resolve(path, { kind, resolveDir: dirname(packages) }) : undefined;
    });
  },
});

const bundle = (entries, options) =>
  esbuild.build({
    ...USUAL,
    entryPoints: entries.map((entry) => join(sources, entry)),
    entryNames: "[name]",
    metafile: true,
    plugins: [libraries([])],
    ...options,
  });

try {
  const css = { loader: "css", target: OLDEST_BROWSERS, minify: true, logLevel: "error" };
  for (const name of ["first.css", "later.css"]) {
    writeFileSync(name, (await esbuild.transform(readFileSync(name), css)).code);
  }
  const builds = await Promise.all([
    bundle(["compile.js", "start.js", "main.js"], { outdir: "page", splitting: true }),
    bundle(["guard.js"], { outdir: "page", format: "iife", target: "es2015" }), // for browsers that are too old
    bundle(["main.js"], { outdir: "single", plugins: [libraries(SINGLE_FILE_PATCHES)] }),
    bundle(workers, { outdir: "workers" }),
  ]);
  writeFileSync("outputs.json", JSON.stringify(Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs))));
} catch {
  process.exitCode = 1; // esbuild has said why
}
