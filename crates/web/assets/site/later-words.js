// The words of `later.js` are among those of the other pages. In a bundle, all that follows this waits for them.
import { addWords, language } from "../lib/catalogue.js";
import { OTHER_PAGES, wordsFile } from "./files.js";
import { fetchJson } from "./language-files.js";

addWords((await fetchJson(wordsFile(language.tag, OTHER_PAGES))).value);
