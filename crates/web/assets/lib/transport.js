// How a page reaches its tables. The static site is built with `site/transport.js` in this file's place.
export * from "./network.js";
