// Names that the pages, the service worker and the site's builder share.

/** @typedef {"tidy" | "complete" | { game: string, isLeaving: boolean }} ServiceMessage From a page to the service worker. */

/** The part of the WebAssembly that every page needs, and that the others are added to. */
export const CORE = "core";

/** A part's WebAssembly as xz, under a name that tempts no host to unpack it. @param {string} part */
export const partFile = (part) => `/assets/site/parts/${part}.bin`;

/** One origin can have several sites. @param {string} root @param {string} version */
export const cacheName = (root, version) => `cardfray ${root} ${version}`;
