// The site's scripts and styles. A slow link pays for each request, so the pages' modules become one file.
/** @import { BuildOptions } from "esbuild" */
/** @import { Files } from "./build.js" */
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";

export const SCRIPT = "/assets/site/main.js";
const SCRIPTS = [SCRIPT, "/assets/site/worker.js", "/assets/site/thinker.js"];
/** They are part of other files, or of no use without a server. */
const LEFT_OUT = /\.(js|ts|html|webmanifest)$|^\/assets\/default-game\//;

/** @param {string} served @param {string} path @param {BuildOptions} [options] */
async function bundle(served, path, options) {
  const { outputFiles } = await build({
    entryPoints: [join(served, path)],
    bundle: true,
    minify: true,
    format: path === SCRIPT ? "esm" : "iife",
    nodePaths: ["node_modules"],
    charset: "utf8",
    logLevel: "error",
    plugins: [
      {
        name: "site",
        setup({ onResolve }) {
          onResolve({ filter: /transport\.js$/ }, () => ({
            path: join(served, "/assets/site/transport.js"),
          }));
          // An imported sheet's pictures keep their places, but the way to them is now from the importer.
          onResolve({ filter: /\.(png|svg)$/ }, ({ path: to, resolveDir }) => ({
            path: relative(dirname(join(served, path)), join(resolveDir, to)),
            external: true,
          }));
        },
      },
    ],
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** All but the pages and the WebAssembly. @param {string} served @param {Map<string, Buffer>} all */
export async function assets(served, all) {
  /** @type {Files} */
  const files = new Map();
  for (const [path, content] of all)
    if (!LEFT_OUT.test(path))
      files.set(
        path,
        path.endsWith(".css") ? await bundle(served, path) : content,
      );
  for (const path of SCRIPTS) files.set(path, await bundle(served, path));
  return files;
}

/** @param {string} served @param {{ version: string, files: Record<string, string> }} contents */
export const serviceWorker = (served, contents) =>
  bundle(served, "/assets/site/service-worker.js", {
    define: { BUILD: JSON.stringify(contents) },
  });
