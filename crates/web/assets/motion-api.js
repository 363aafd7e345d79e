// The part of `skin-api.js` that the shared effects use. They load by themselves, and must not import the table that loads them.
export { h, setVariables, svg } from "./lib/dom.js";
export { motion, settings } from "./lib/settings.js";
export { animate, centre, fade } from "./table/motion.js";
