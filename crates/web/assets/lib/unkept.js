// What the browser has refused to store. On the static site it lasts as long as the tab, so that a game outlives the
// page that dealt it. With a server it lasts as long as the page: the next site may read a tab's name, and tokens are secret.
import { hasServer } from "./address.js";
import { Emitter } from "./emitter.js";

const MARK = "cardfray:";
/** A window's name is all that is left when every kind of storage is blocked. */
const holder = hasServer ? { name: "" } : window;

/** @type {Emitter<{ added: string }>} */
export const unkeptChanges = new Emitter();

/** Text by key. @returns {Map<string, string>} */
export function unkept() {
  if (!holder.name.startsWith(MARK)) return new Map();
  try {
    return new Map(JSON.parse(holder.name.slice(MARK.length)));
  } catch {
    return new Map();
  }
}

/** @param {string} key @param {string} [text] none forgets it */
export function setUnkept(key, text) {
  const all = unkept();
  if (text !== undefined) all.set(key, text);
  else if (!all.delete(key)) return;
  holder.name = MARK + JSON.stringify([...all]);
  if (text !== undefined) unkeptChanges.emit("added", key);
}
