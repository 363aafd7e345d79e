// Puts the parts of the WebAssembly together in a worker.
/** @import { Part } from "./parts.js" */
import { addWords } from "../lib/catalogue.js";
import { initSync } from "./bindings.js";
import { CORE } from "./files.js";

/** @type {Set<string>} */
const installed = new Set();
/** @type {WebAssembly.Exports} */
let core = {};

/** The core must come first. Any other part puts its code and constants into the core's table and memory. @param {Part} part */
export function install({ name, module, words }) {
  if (installed.has(name)) return;
  if (words) addWords(JSON.parse(words));
  if (name === CORE) core = initSync({ module });
  else new WebAssembly.Instance(module, { core });
  installed.add(name);
}
