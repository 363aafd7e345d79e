// Sorts a language's catalogues into a file for each part of the WebAssembly, so that words come with the code that says them.
/** @import { Words } from "../assets/lib/catalogue.js" */
import { CORE, wordsFile } from "../assets/site/files.js";

const CATALOGUE = /^\/assets\/words\/([^/]+)\/(.+)\.json$/;
/** Any other that is not a game's is for a server or the terminal. @type {Record<string, string>} */
const FILE_OF = {
  pages: CORE,
  api: CORE,
  engine: CORE,
  history: CORE,
  records: CORE,
  room: CORE,
  lab: "lab",
  report: "lab",
};
/** @type {Record<string, string>} */
const FILE_OF_ANY_GAMES = { lesson: "lessons", study: "lab" };
/** `pages` includes these, and the site has no club. */
const CLUB = ["pages/club", "pages/lobby", "pages/tournament"];

/** @param {string} catalogue @param {string} id @returns {string | undefined} */
function fileOf(catalogue, id) {
  const [kind, folder = "", name = ""] = catalogue.split("/");
  if (kind !== "games") return FILE_OF[catalogue];
  const game = folder.replaceAll("_", "-");
  // The list of games gives every game's house rules.
  if (id.startsWith(`${game}-rule-`)) return CORE;
  return FILE_OF_ANY_GAMES[name] ?? game;
}

/** @param {Map<string, Words>} catalogues one language's, by name @returns {Map<string, Partial<Words>>} */
function sorted(catalogues) {
  const pages = catalogues.get("pages");
  const ofClub = CLUB.map((name) => catalogues.get(name)?.entries ?? {});
  /** @type {Map<string, Partial<Words> & Pick<Words, "entries">>} */
  const files = new Map([[CORE, { ...pages, entries: {} }]]);
  for (const [catalogue, { entries }] of catalogues)
    for (const [id, pattern] of Object.entries(entries)) {
      const name = pages?.entries[id] ? CORE : fileOf(catalogue, id);
      if (!name || ofClub.some((club) => id in club)) continue;
      const file = files.get(name) ?? { entries: {} };
      files.set(name, file);
      file.entries[id] = pattern;
    }
  return files;
}

/**
 * @param {Map<string, Buffer>} all that the server serves
 * @returns {{ files: Map<string, string>, notLoaded: Record<string, string> }} `notLoaded` has each language's tag, and
 *   what a page says in it if none of these files comes
 */
export function siteWords(all) {
  /** @type {Map<string, Map<string, Words>>} */
  const languages = new Map();
  for (const [address, content] of all) {
    const [, tag, name] = address.match(CATALOGUE) ?? [];
    if (!tag || !name) continue;
    const catalogues = languages.get(tag) ?? new Map();
    languages.set(tag, catalogues.set(name, JSON.parse(String(content))));
  }
  const files = new Map();
  /** @type {Record<string, string>} */
  const notLoaded = {};
  for (const [tag, catalogues] of languages) {
    for (const [name, words] of sorted(catalogues))
      files.set(wordsFile(tag, name), JSON.stringify(words));
    const { entries = {} } = catalogues.get("pages") ?? {};
    notLoaded[tag] =
      `${entries["general-not-loaded"]}. ${entries["general-not-loaded.advice"]}`;
  }
  return { files, notLoaded };
}
