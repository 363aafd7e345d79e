// A game's handout: the steps of a first game, and its rulings. `src/handout` makes it, from the game's own files.
/** @import { Layout, Link, Spot } from "/protocol" */
/** @import { Pattern } from "../lib/catalogue.js" */
import { address } from "../lib/address.js";
import { language } from "../lib/catalogue.js";
import { t } from "../lib/messages.js";
import { TO_ANSWER, fetchInTime } from "../lib/time-limit.js";

/** @typedef {{ id: string, face: string | null, marks: string[], at: Spot | null, on: string | null, tag: string | null }} Card */
/** @typedef {{ seat: number | null, layout: Layout, caption: string, hidden: number, cards: Card[] }} Zone */

/**
 * @typedef {object} Position
 * @property {number} seat from whose side it is seen
 * @property {Zone[]} zones
 * @property {{ seat: number, standing: number }[]} standings
 * @property {string[]} lit
 * @property {Link[]} links
 */

/** @typedef {Position | { heaps: string[][] }} Picture */

/**
 * @typedef {object} Step
 * @property {string} id its words'
 * @property {"setup" | "round" | "start"} part
 * @property {Record<string, string>} when the house rules, and `players`, that it is for
 * @property {Picture | null} picture
 */

/** @typedef {{ text: string, source: "rulebook" | "designer" | "ruling", anchor: string }} Passage Of the rules page. */

/**
 * @typedef {object} Question
 * @property {string} id its words'
 * @property {"yes" | "no" | null} answer
 * @property {number[]} quotes indices of passages
 * @property {string[]} house the keys of the house rules that change it
 * @property {Picture | null} picture
 */

/** @typedef {{ synonyms: string | null, passages: Passage[], questions: Question[] }} Rulings */
/** @typedef {{ entries: Record<string, Pattern>, steps: Step[], rulings: Rulings }} Handout */

/** @type {Map<string, Handout>} */
const fetched = new Map();

/** Its words join the page's. @param {string} game an id */
export async function loadHandout(game) {
  const handout = fetched.get(game) ?? (await fetchHandout(game));
  fetched.set(game, handout);
  Object.assign(language.entries, handout.entries);
  return handout;
}

/** @param {string} game @returns {Promise<Handout>} */
async function fetchHandout(game) {
  const url = address(`/assets/words/${language.tag}/handouts/${game}.json`);
  const response = await fetchInTime(url, {}, TO_ANSWER).catch(() => null);
  if (!response?.ok) throw new Error(t("handout-not-loaded"));
  return response.json();
}
