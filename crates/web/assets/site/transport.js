// How a page of the site reaches its tables. The edge is built with `edge/routing.js` in this file's place.
export * from "./to-worker.js";
