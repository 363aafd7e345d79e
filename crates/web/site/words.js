// Sorts a language's catalogues into a file for each part of the WebAssembly, so that words come with the code that says them.
/** @import { Words } from "../assets/lib/catalogue.js" */
/** @import { Files } from "./build.js" */
import { CORE, OTHER_PAGES, wordsFile } from "../assets/site/files.js";
import { LATER, MAIN } from "./bundle.js";

const HANDOUT = /^\/assets\/words\/[^/]+\/handouts\//;
const CATALOGUE = /^\/assets\/words\/([^/]+)\/(.+)\.json$/;
/** Any other that is not a game's or a page's is for a server or the terminal. @type {Record<string, string>} */
const FILE_OF = {
  arrange: "coach",
  common: CORE,
  companion: "coach",
  api: CORE,
  engine: CORE,
  history: CORE,
  records: CORE,
  room: CORE,
  analysis: "coach",
  lab: "lab",
  report: "lab",
};
/** Those with no file are in the game's handout, or are said only by a host on the network. @type {Record<string, string>} */
const FILE_OF_ANY_GAMES = {
  "first-game": "",
  rulings: "",
  ladder: CORE,
  orders: "",
  lesson: "lessons",
  run: "coach",
  study: "lab",
  coach: "coach",
  companion: "coach",
  arrange: "coach",
};

/** @typedef {Map<string, Map<string, Words>>} Languages each one's catalogues, by its tag and their names */

/** @param {Map<string, Buffer>} all that the server serves @returns {Languages} */
export function readLanguages(all) {
  const languages = new Map();
  for (const [address, content] of all) {
    const [, tag, name] = address.match(CATALOGUE) ?? [];
    if (!tag || !name || HANDOUT.test(address)) continue;
    const catalogues = languages.get(tag) ?? new Map();
    languages.set(tag, catalogues.set(name, JSON.parse(String(content))));
  }
  return languages;
}

/** Each is a file by itself, with its own words. @param {Map<string, Buffer>} all */
export const handouts = (all) =>
  [...all].filter(([address]) => HANDOUT.test(address));

/** By tag, what a page says if no words come. @param {Languages} languages */
export const notLoaded = (languages) =>
  Object.fromEntries(
    [...languages].map(([tag, catalogues]) => {
      const { entries = {} } = catalogues.get("pages") ?? {};
      const id = "general-not-loaded";
      return [tag, `${entries[id]}. ${entries[`${id}.advice`]}`];
    }),
  );

/** ESLint has every script spell its ids out, so the site's scripts show which they use. @param {Files} assets @returns {Map<string, string>} the file for each */
function filesOfPagesIds(assets) {
  const files = new Map();
  for (const [path, content] of assets)
    if (path.endsWith(".js"))
      for (const word of String(content).match(/[\w-]+/g) ?? [])
        if (files.get(word) !== CORE)
          files.set(word, [MAIN, LATER].includes(path) ? OTHER_PAGES : CORE);
  return files;
}

/** @param {string} catalogue @param {string} id @param {boolean} isForPages @returns {string | undefined} */
function fileOfRustsId(catalogue, id, isForPages) {
  const [kind, folder = "", name = ""] = catalogue.split("/");
  if (kind !== "games") return FILE_OF[catalogue];
  const game = folder.replaceAll("_", "-");
  // The list of games gives every game's house rules and levels.
  if (isForPages || id.startsWith(`${game}-rule-`)) return CORE;
  return FILE_OF_ANY_GAMES[name] ?? game;
}

/** @param {Languages} languages @param {Files} assets the site's @returns {Files} */
export function wordsFiles(languages, assets) {
  const ofPages = filesOfPagesIds(assets);
  /** @type {Map<string, Partial<Words> & Pick<Words, "entries">>} */
  const files = new Map();
  for (const [tag, catalogues] of languages) {
    const { entries: forPages = {}, ...about } = catalogues.get("pages") ?? {};
    files.set(wordsFile(tag, CORE), { ...about, entries: {} });
    for (const [catalogue, { entries }] of catalogues)
      for (const [id, pattern] of Object.entries(entries)) {
        const name = catalogue.startsWith("pages/")
          ? ofPages.get(id.split(".")[0] ?? "")
          : fileOfRustsId(catalogue, id, id in forPages);
        if (!name) continue;
        const file = files.get(wordsFile(tag, name)) ?? { entries: {} };
        files.set(wordsFile(tag, name), file);
        file.entries[id] = pattern;
      }
  }
  return new Map(
    [...files].map(([path, words]) => [path, JSON.stringify(words)]),
  );
}
