// Makes the static site from the server's pages and the WebAssembly. `scripts/tools.sh` gets those, and calls this.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { partFile } from "../assets/site/files.js";
import { assets, useEdgesModules } from "./bundle.js";
import { buildWorker } from "./edge/build.js";
import { readFolder } from "./folder.js";
import { WORKER, layOut } from "./layout.js";
import { handouts, notLoaded, readLanguages, wordsFiles } from "./words.js";

/** @typedef {Map<string, Uint8Array | string>} Files by their paths */
/** @typedef {{ server?: string, edge?: boolean }} Hosting Where friends can play: on a server, or at the site's own address. */

/** Of all that a reader of one language keeps for offline play. */
const MAX_GZIPPED_BYTES = 2_500_000;

/** @param {(Uint8Array | string)[]} parts */
const sha256 = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256"));

/** @param {string} served a folder of all that the server serves @param {string} packed a folder of the parts, as xz @param {Hosting} hosting */
async function build(served, packed, hosting) {
  const all = await readFolder(served);
  // The service worker fetches them in this order, and the games are among the small ones.
  const parts = [...(await readFolder(packed))]
    .map(([path, bytes]) => ({ name: path.slice(1), bytes }))
    .sort((a, b) => a.bytes.length - b.bytes.length);
  const names = parts.map(({ name }) => name);
  const languages = readLanguages(all);
  if (hosting.edge) await useEdgesModules(served);
  const versioned = await assets(served, all, names, notLoaded(languages));
  for (const [address, json] of wordsFiles(languages, versioned))
    versioned.set(address, json);
  for (const [address, json] of handouts(all)) versioned.set(address, json);
  for (const { name, bytes } of parts) versioned.set(partFile(name), bytes);

  const site = (/** @type {string} */ version) =>
    layOut({ served, all, versioned, languages }, version, hosting);
  const unnamed = [...(await site("v")).files].flat();
  return site(
    `v-${sha256(...unnamed)
      .digest("hex")
      .slice(0, 12)}`,
  );
}

/** @param {Files} files @param {Map<string, string[]>} kept by tag @returns {[tag: string, bytes: number][]} */
function gzippedTotals(files, kept) {
  const sizes = new Map(
    [...files].map(([path, content]) => [path, gzipSync(content).length]),
  );
  return [...kept].map(([tag, paths]) => [
    tag,
    paths.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0),
  ]);
}

/** Replaces an earlier build, and leaves whatever else is there. @param {string} folder @param {Files} files */
async function write(folder, files) {
  await mkdir(folder, { recursive: true });
  const isOurs = existsSync(join(folder, WORKER))
    ? (await readFile(join(folder, WORKER), "utf8")).includes("cardfray")
    : !existsSync(join(folder, "index.html"));
  if (!isOurs) throw new Error(`${folder} has another site in it`);
  for (const name of await readdir(folder))
    if (/^v-[\da-f]{12}$/.test(name))
      await rm(join(folder, name), { recursive: true });
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { server: { type: "string" }, edge: { type: "boolean" } },
  });
  const [served = "", packed = "", wasm = "", folder = ""] = positionals;
  const { files, kept } = await build(served, packed, values);
  const totals = gzippedTotals(files, kept);
  for (const [tag, bytes] of totals)
    if (bytes > MAX_GZIPPED_BYTES)
      throw new Error(
        `${bytes} bytes gzipped in ${tag} is over ${MAX_GZIPPED_BYTES}`,
      );
  await write(values.edge ? join(folder, "site") : folder, files);
  if (values.edge) await buildWorker(served, wasm, folder);
  const sizes = totals.map(
    ([tag, bytes]) => `${Math.round(bytes / 1000)} KB in ${tag}`,
  );
  console.log(`${folder}: ${files.size} files; gzipped, ${sizes.join(", ")}`);
} catch (error) {
  console.error(
    `The site was not built: ${/** @type {Error} */ (error).message}`,
  );
  process.exitCode = 1;
}
