// Adds the Worker, and what publishes it, to a folder that has the site in `site`.
/** @import { Plugin } from "esbuild" */
import { cp, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { readFolder } from "../folder.js";
import { readLanguages } from "../words.js";

const COMPATIBILITY_DATE = "2026-12-01";
/** Those that only the terminal, the pages or the lab say. */
const UNSAID = /^(pages|commands|terminal|help|hosting|frames|lab|report)\b/;

const WRANGLER = {
  name: "cardfray",
  main: "worker/worker.js",
  compatibility_date: COMPATIBILITY_DATE,
  no_bundle: true,
  find_additional_modules: true,
  // The site names its pages in full.
  assets: { directory: "site", html_handling: "none" },
  durable_objects: {
    bindings: [
      { name: "TABLES", class_name: "Table" },
      { name: "METER", class_name: "Meter" },
    ],
  },
  migrations: [{ tag: "1", new_sqlite_classes: ["Table", "Meter"] }],
  // So that a variable set in the dashboard outlasts a deployment.
  keep_vars: true,
};

/** @param {string} served */
async function catalogues(served) {
  const languages = [...readLanguages(await readFolder(served))];
  return Object.fromEntries(
    languages.map(([tag, own]) => {
      const said = [...own].filter(([name]) => !UNSAID.test(name));
      const entries = Object.assign(
        {},
        ...said.map(([, words]) => words.entries),
      );
      return [tag, { ...own.get("pages"), entries }];
    }),
  );
}

/** The bindings keep their instance in the module's variables, so each instance needs its own copy of them. @param {string} served */
async function bindingsInAFunction(served) {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export { Edge, initSync } from "./bindings.js";',
      resolveDir: join(served, "assets/site"),
    },
    bundle: true,
    format: "iife",
    globalName: "bindings",
    write: false,
  });
  return `import module from "./cardfray.wasm";
export function instantiate() {
${outputFiles[0]?.text}
bindings.initSync({ module });
return bindings;
}`;
}

/** @param {string} served @returns {Plugin} */
const built = (served) => ({
  name: "built",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/built\.js$/ }, () => ({
      path: "built",
      namespace: "built",
    }));
    onLoad({ filter: /./, namespace: "built" }, async () => ({
      contents: `export const CATALOGUES = JSON.parse(${JSON.stringify(JSON.stringify(await catalogues(served)))});
${await bindingsInAFunction(served)}`,
    }));
  },
});

/** @param {string} served a folder of all that the server serves @param {string} wasm the whole module @param {string} folder */
export async function buildWorker(served, wasm, folder) {
  await cp(wasm, join(folder, "worker/cardfray.wasm"));
  await build({
    entryPoints: [resolve(import.meta.dirname, "../../edge/worker.js")],
    outfile: join(folder, WRANGLER.main),
    bundle: true,
    format: "esm",
    charset: "utf8",
    external: ["cloudflare:workers", "./cardfray.wasm"],
    plugins: [built(served)],
    logLevel: "error",
  });
  await cp(
    resolve(import.meta.dirname, "../../../server/openapi.json"),
    join(folder, "site/api/openapi.json"),
  );
  await writeFile(join(folder, "site/_redirects"), "/ /index.html 200\n");
  await writeFile(
    join(folder, "site/_headers"),
    "/*\n  Content-Security-Policy: frame-ancestors 'none'\n  X-Content-Type-Options: nosniff\n",
  );
  // The owner may have given it a name or a domain.
  const config = join(folder, "wrangler.json");
  const own = JSON.parse(await readFile(config, "utf8").catch(() => "{}"));
  await writeFile(
    config,
    `${JSON.stringify({ ...own, ...WRANGLER, name: own.name ?? WRANGLER.name }, null, 2)}\n`,
  );
}
