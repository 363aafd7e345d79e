// Names that the pages, the service worker and the site's builder share.

/** WebAssembly as xz, under a name that tempts no host to unpack it. */
export const ENGINE = "/assets/site/engine.bin";

/** One origin can have several sites. @param {string} root @param {string} version */
export const cacheName = (root, version) => `cardfray ${root} ${version}`;
