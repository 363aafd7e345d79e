// The site's scripts and styles. A slow link pays for each request, so a page's modules become one file.
/** @import { BuildOptions, Plugin } from "esbuild" */
/** @import { Files } from "./build.js" */
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";

export const [PLAY, MAIN] = ["/assets/site/play.js", "/assets/site/main.js"];
export const LATER = "/assets/site/later.js";
export const OPENING = "/assets/site/opening.js";
const WORKERS = ["/assets/site/worker.js", "/assets/site/thinker.js"];
const EFFECTS_API = "/assets/effects-api.js";
/** Files by themselves, which `PLAY` imports when they are wanted. */
const SKIN = /\/games\/[^/]+\/(table|effects)\.js$/;
/** Chromium then compiles a script as it loads, on another thread, and not each function at its first call. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad";
/** The site has its own. */
const REPLACED = /\/(transport|host-features)\.js$/;
const OF_THE_CLUB = /\/(calls|sync)\.js$/;
/** On the edge, each of these gives way to another. */
const ON_THE_EDGE = {
  "transport.js": "../edge/routing.js",
  "host-features.js": "../edge/features.js",
};
/** They are part of other files, or of no use without a server. */
const LEFT_OUT =
  /\.(js|ts|html|webmanifest)$|^\/assets\/(default-game|words)\//;

/** The sheets that every page has, in their order. On the site the first holds them all. */
export const [BASE_SHEET, ...JOINED_TO_BASE] = /** @type {const} */ ([
  "/assets/styles/base.css",
  "/assets/styles/controls.css",
  "/assets/cards/cards.css",
]);

/** The sheets that a `table.css` or `base.css` imports from its own folder, and that no page loads alone. @param {Map<string, Buffer>} all */
const joinedToImporters = (all) =>
  [...all].flatMap(([path, css]) =>
    ["table.css", "base.css"].includes(basename(path))
      ? [...String(css).matchAll(/@import "([\w-]+\.css)"/g)].map(
          ([, name = ""]) => join(dirname(path), name),
        )
      : [],
  );

/** Leaves each game's own table and the effects out of `PLAY`. @param {string} served @returns {Plugin} */
const skinsApart = (served) => ({
  name: "skins apart",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: SKIN }, ({ path }) => ({
      contents: `export default (await import("../../${relative(served, path)}")).default;`,
    }));
    onResolve({ filter: SKIN }, ({ path, importer }) =>
      SKIN.test(importer) ? { path, external: true } : undefined,
    );
    onResolve({ filter: /\/effects-api\.js$/ }, () => ({
      path: `../..${EFFECTS_API}`,
      external: true,
    }));
  },
});

/** Has a file by itself import the shared modules, and not copy them. @param {string} own its address @returns {Plugin} */
const sharedApis = (own) => ({
  name: "shared APIs",
  setup: ({ onResolve }) =>
    onResolve(
      { filter: /^\..*\/(skin|motion|effects)-api\.js$/ },
      ({ path }) => ({
        path: `./${relative(dirname(own), path.includes("effects-api") ? EFFECTS_API : PLAY)}`,
        external: true,
      }),
    ),
});

/** Marks a module's path as an import that is left to run time. */
const SHARED = "shared:";

/** @param {(file: string, kind: string) => string | false} pathFor the import to leave in a module's place @returns {Plugin} */
const leaveOut = (pathFor) => ({
  name: "left out",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\./ }, ({ path: from, resolveDir, kind }) => {
      const path = pathFor(resolve(resolveDir, from), kind);
      return path ? { path, external: true } : undefined;
    }),
});

/**
 * `PLAY` without the modules that `LATER` lists, and `LATER` without those that `PLAY` has. It imports their names from
 * `PLAY`, so that there is one copy of their state.
 * @param {string} served
 */
async function playAndLater(served) {
  const folder = resolve(served, `.${dirname(LATER)}`);
  const list = await readFile(join(served, LATER), "utf8");
  const deferred = [...list.matchAll(/^export \* from "(.+)"/gm)].map(
    ([, path = ""]) => resolve(folder, path),
  );
  const plugins = [
    skinsApart(served),
    leaveOut((file, kind) => {
      const isDeferred = deferred.includes(file);
      if (isDeferred && kind !== "dynamic-import")
        throw new Error(`a first move must not wait for ${file}`);
      return isDeferred && `./${basename(LATER)}`;
    }),
  ];
  const { metafile } = await compile(served, PLAY, { plugins, metafile: true });
  const inPlay = Object.keys(metafile?.inputs ?? {}).map((at) => resolve(at));
  const apart = await bundle(served, LATER, {
    plugins: [leaveOut((at) => inPlay.includes(at) && SHARED + at)],
  });
  /** @type {Map<string, string>} */
  const origins = new Map();
  const later = apart.replace(
    new RegExp(`import(\\{[^}]*\\}from)?"${SHARED}([^"]+)"`, "g"),
    (_, /** @type {string} */ names = "", /** @type {string} */ file) => {
      for (const [, name = ""] of names.matchAll(/[{,]([\w$]+)/g)) {
        if ((origins.get(name) ?? file) !== file)
          throw new Error(`${LATER} imports two things called ${name}`);
        origins.set(name, file);
      }
      return `import${names}"./${basename(PLAY)}"`;
    },
  );
  const contents = [
    `export * from "./${basename(PLAY)}";`,
    ...[...origins].map(
      ([name, file]) =>
        `export { ${name} } from ${JSON.stringify(`./${relative(folder, file)}`)};`,
    ),
  ].join("\n");
  const play = await bundle(served, PLAY, {
    plugins,
    entryPoints: [],
    stdin: { contents, resolveDir: folder },
  });
  return { play, later };
}

/** Terser is slow, but takes 3% more off what a first move waits for. @param {string} script */
const squeezed = async (script) =>
  (await minify(script, { module: true, compress: { passes: 2 } })).code ?? "";

/** @param {string} served @param {string} path @param {BuildOptions} [options] */
const bundle = async (served, path, options) =>
  (await compile(served, path, options)).outputFiles[0]?.text ?? "";

/** @param {string} served @param {string} path @param {BuildOptions} [options] */
function compile(served, path, { plugins = [], ...options } = {}) {
  return build({
    entryPoints: [join(served, path)],
    bundle: true,
    minify: true,
    format: "esm",
    nodePaths: ["node_modules"],
    charset: "utf8",
    logLevel: "error",
    plugins: [
      ...plugins,
      {
        name: "site",
        setup({ onResolve }) {
          onResolve({ filter: REPLACED }, ({ path: from }) => ({
            path: join(served, "/assets/site", basename(from)),
          }));
          onResolve({ filter: OF_THE_CLUB }, () => ({
            path: join(served, "/assets/site/no-club.js"),
          }));
          // An imported sheet's pictures keep their places, but the way to them is now from the importer.
          onResolve(
            { filter: /\.(png|svg|woff2)$/ },
            ({ path: to, resolveDir }) => ({
              path: relative(dirname(join(served, path)), join(resolveDir, to)),
              external: true,
            }),
          );
        },
      },
    ],
    ...options,
    write: false,
  });
}

/**
 * All but the pages, the words and the WebAssembly.
 * @param {string} served
 * @param {Map<string, Buffer>} all
 * @param {string[]} parts
 * @param {Record<string, string>} languages as `opening.js` takes them
 */
export async function assets(served, all, parts, languages) {
  /** @type {Files} */
  const files = new Map();
  const joined = [...JOINED_TO_BASE, ...joinedToImporters(all)];
  for (const [path, content] of all)
    if (!LEFT_OUT.test(path) && !joined.includes(path))
      files.set(
        path,
        path.endsWith(".css") ? await bundle(served, path) : content,
      );
  /** @param {string} path @param {BuildOptions} [options] */
  const add = async (path, options) =>
    files.set(path, await bundle(served, path, options));
  const imports = [BASE_SHEET, ...JOINED_TO_BASE].map(
    (path) => `@import ".${path}";`,
  );
  await add(BASE_SHEET, {
    entryPoints: [],
    stdin: { contents: imports.join(""), loader: "css", resolveDir: served },
  });
  await add(OPENING, {
    format: "iife",
    define: { LANGUAGES: JSON.stringify(languages) },
  });
  await add(MAIN);
  const { play, later } = await playAndLater(served);
  files
    .set(PLAY, `${COMPILE_AT_ONCE}\n${await squeezed(play)}`)
    .set(LATER, later);
  for (const path of all.keys())
    if (SKIN.test(path) || path === EFFECTS_API)
      await add(path, { plugins: [sharedApis(path)] });
  const define = { PARTS: JSON.stringify(parts) };
  for (const path of WORKERS)
    files.set(
      path,
      await squeezed(await bundle(served, path, { format: "iife", define })),
    );
  return files;
}

/** Has the copy of the sources in `served` reach friends' tables, and show their notices. @param {string} served */
export async function useEdgesModules(served) {
  const at = (/** @type {string} */ name) => join(served, "assets/site", name);
  for (const [name, own] of Object.entries(ON_THE_EDGE))
    await writeFile(at(name), `export * from "${own}";`);
  await appendFile(
    at("service-worker.js"),
    'import "../online/notice-worker.js";',
  );
}

/** @param {string} served @param {{ version: string, files: Record<string, string>, lists: Record<string, string> }} contents */
export const serviceWorker = (served, contents) =>
  bundle(served, "/assets/site/service-worker.js", {
    format: "iife",
    define: { BUILD: JSON.stringify(contents) },
  });
