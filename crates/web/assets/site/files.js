// Names that the pages, the service worker and the site's builder share.

/** @typedef {"tidy" | { completeIn: string } | { game: string, isLeaving: boolean }} ServiceMessage From a page to the service worker. */

/** The part of the WebAssembly that every page needs, and that the others are added to. */
export const CORE = "core";

/** The part with the frozen bots and programs' observations. No page offers either, so it is not kept for offline use. */
export const FROZEN = "frozen";

/** A part's WebAssembly as xz, under a name that tempts no host to unpack it. @param {string} part */
export const partFile = (part) => `/assets/site/parts/${part}.bin`;

/** Where a browser keeps a part once it has been unpacked. @param {string} url that of its file */
export const unpackedAt = (url) => `${url}?unpacked`;

/** One origin can have several sites. @param {string} root @param {string} version */
export const cacheName = (root, version) => `cardfray ${root} ${version}`;

/** The language of the pages whose addresses name none. */
export const DEFAULT_TAG = "en";

/** Whether a page has an address in each language, such as `de/index.html`. @param {string} page its path from the site's root */
export const hasAddresses = (page) => /^(rules\/.+\/)?index\.html$/.test(page);

/** A page that is mostly text is kept without it, so that nobody keeps another's language. @param {string} page */
export const blankOf = (page) =>
  /^(rules|guide)\//.test(page) ? `/assets/blank/${page}` : undefined;

/** Whether `play.js` is a page's script. @param {string} page its path from the site's root */
export const isForPlay = (page) => /^(table\/)?index\.html$/.test(page);

/** The name of the words that only the other pages need. */
export const OTHER_PAGES = "pages";

/** The name of the words that come with a part, if any do. The core's include those of `play.js`. @param {string} part */
export function wordsOfPart(part) {
  if (part === "daily" || part === FROZEN) return undefined;
  if (/^extras$|\.search$/.test(part)) return "coach";
  return part === "puzzles" ? "lessons" : part;
}

/** @param {string} tag @param {string} name */
export const wordsFile = (tag, name) => `/assets/words/${tag}/${name}.json`;

/** The name of the list of a language's files, with their hashes. */
export const LIST = "files";

/** A page's own text in a language. @param {string} tag @param {string} page its path from the site's root */
export const frameFile = (tag, page) =>
  wordsFile(tag, `frames/${page.replace(/\.html$/, "")}`);

/** The language that a file is for, if it is for only one. @param {string} path */
export const languageOf = (path) =>
  path.match(/\/assets\/words\/([^/]+)\//)?.[1];

/** Enough of a SHA-256 to tell a file from a stale or damaged one. A first visit fetches the hash of every file. @param {BufferSource} content */
export async function shortHash(content) {
  const digest = await crypto.subtle.digest("SHA-256", content);
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, 6)));
}
