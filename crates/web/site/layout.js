// Gives each of the site's files its path in one version, and lists those that a reader of each language keeps.
/** @import { Files, Hosting } from "./build.js" */
/** @import { Languages } from "./words.js" */
import { sitePath } from "../assets/lib/site-path.js";
import {
  CORE,
  DEFAULT_TAG,
  FROZEN,
  LIST,
  blankOf,
  frameFile,
  hasAddresses,
  languageOf,
  partFile,
  shortHash,
  wordsFile,
} from "../assets/site/files.js";
import { serviceWorker } from "./bundle.js";
import {
  folderOf,
  frameOf,
  sitePage,
  withLanguageLinks,
  withoutText,
} from "./page.js";

/**
 * @typedef {object} Sources
 * @property {string} served a folder of all that the server serves
 * @property {Map<string, Buffer>} all what is in it
 * @property {Files} versioned all but the pages, by the server's addresses
 * @property {Languages} languages
 */

export const WORKER = "service-worker.js";
const MANIFEST = "manifest.webmanifest";
/** A language that is written otherwise fetches these only for a name that needs them. */
const CYRILLIC_FONT = /\/fonts\/.*-cyrillic-/;
/** A device keeps its own copy of the icon that it installs. */
const NOT_KEPT = /\/icons\/.*\.png$/;

/** Its own address never changes, so that an installed app finds it in each version. @param {string} json @param {string} version */
const siteManifest = (json, version) =>
  JSON.stringify({
    ...JSON.parse(
      json.replace(
        /"(\/[^"]*)"/g,
        (_, path) => `"./${sitePath(path, version)}"`,
      ),
    ),
    scope: "./",
  });

/**
 * @param {Sources} sources
 * @param {string} version
 * @param {Hosting} hosting
 * @returns {{ files: Files, shared: string[] }} `shared` are the pages whose addresses name no language
 */
function pages({ all, languages }, version, hosting) {
  const offered = languages.get(DEFAULT_TAG)?.get("pages")?.languages ?? [];
  /** @type {Files} */
  const files = new Map();
  const shared = [];
  for (const [address, content] of all) {
    if (!address.endsWith(".html")) continue;
    const [html, tag = DEFAULT_TAG] = [String(content), languageOf(address)];
    const path = address.replace(/^\/(assets\/words\/[^/]+\/)?/, "");
    const page = sitePage(html, { path, version }, hosting);
    files.set(sitePath(frameFile(tag, path), version), frameOf(page));
    if (tag === DEFAULT_TAG) {
      const blank = blankOf(path);
      shared.push(path);
      files.set(path, page);
      if (blank) files.set(sitePath(blank, version), withoutText(page));
    }
    if (hasAddresses(path)) {
      const place = { path, version, folder: folderOf(tag) };
      const own = sitePage(html, place, hosting);
      files.set(place.folder + path, withLanguageLinks(own, place, offered));
    }
  }
  return { files, shared };
}

/** @param {Files} files @param {string[]} paths */
async function hashesOf(files, paths) {
  const entries = paths.map(async (path) => [
    path,
    await shortHash(Buffer.from(files.get(path) ?? "")),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * @param {Sources} sources
 * @param {string} version
 * @param {Hosting} hosting
 * @returns {Promise<{ files: Files, kept: Map<string, string[]> }>} `kept` has the paths that are fetched for offline play, by tag
 */
export async function layOut(sources, version, hosting) {
  const { served, all, versioned, languages } = sources;
  const at = (/** @type {string} */ address) => sitePath(address, version);
  const { files, shared } = pages(sources, version, hosting);
  for (const [address, content] of versioned) files.set(at(address), content);
  files.set(
    MANIFEST,
    siteManifest(String(all.get(`/assets/${MANIFEST}`)), version),
  );

  const assets = [...versioned.keys()]
    .filter((path) => !languageOf(path) && !NOT_KEPT.test(path))
    .map(at);
  const common = assets.filter((path) => !CYRILLIC_FONT.test(path));
  const fonts = assets.filter((path) => CYRILLIC_FONT.test(path));
  const keptByAll = [
    WORKER,
    MANIFEST,
    ...common.filter((path) => !path.endsWith(partFile(FROZEN))),
    ...shared.map((path) => (blankOf(path) ? at(blankOf(path) ?? "") : path)),
  ];
  /** @type {Record<string, string>} */
  const lists = {};
  const kept = new Map();
  for (const tag of languages.keys()) {
    const { entries } = JSON.parse(String(versioned.get(wordsFile(tag, CORE))));
    const own = [...files.keys()].filter((path) => languageOf(path) === tag);
    if (/\p{sc=Cyrillic}/u.test(JSON.stringify(entries))) own.push(...fonts);
    const list = JSON.stringify(await hashesOf(files, own)).replaceAll(
      `"${version}/`,
      '"',
    );
    files.set(at(wordsFile(tag, LIST)), list);
    lists[tag] = await shortHash(Buffer.from(list));
    kept.set(tag, [...keptByAll, at(wordsFile(tag, LIST)), ...own]);
  }
  const hashes = await hashesOf(files, common);
  for (const path of [...shared, MANIFEST]) hashes[path] = "";
  files.set(
    WORKER,
    await serviceWorker(served, { version, files: hashes, lists }),
  );
  return { files, kept };
}
