// What the WebAssembly calls to put a message into words.
import { language, say } from "../lib/catalogue.js";

/** @param {string} json a message's id and arguments */
export function sayJson(json) {
  const { id, args } = JSON.parse(json);
  return say(id, args);
}

export const languageTag = () => language.tag;
