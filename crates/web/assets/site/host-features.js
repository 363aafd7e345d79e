// The edge is built with `edge/features.js` in this file's place.
export * from "./features.js";
