// Modules use their words as they load, so a page's script imports this first. In a bundle, all that follows waits for it.
import { addWords } from "../lib/catalogue.js";
import { opening } from "./opened.js";

const { words, more } = await opening.language;
addWords(words.value);
if (more) addWords(more.value);
