// The steps of a first game that one table needs, in words.
/** @import { GameInfo } from "/protocol" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Picture, Step } from "../../handout/handout.js" */
import { has, say, sayInParts } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { differences } from "../../lib/house-rules.js";
import { t } from "../../lib/messages.js";
import { withCards } from "../../lib/words.js";

/**
 * @typedef {object} Page
 * @property {string} id
 * @property {Step["part"]} part
 * @property {string} title
 * @property {Child[]} text
 * @property {Picture | null} picture
 * @property {string} [apart]
 */

/**
 * @param {GameInfo} game
 * @param {Step[]} steps for every kind of table
 * @param {string[]} names
 * @param {Record<string, string>} rules
 * @returns {Page[]}
 */
export function pagesFor(game, steps, names, rules) {
  /** @type {Record<string, string>} */
  const table = { players: String(names.length) };
  for (const rule of game.house_rules)
    table[rule.key] = rules[rule.key] ?? rule.default;
  const args = argumentsOf(table, names);
  /** @type {Page[]} */
  const pages = steps
    .filter(({ when }) =>
      Object.entries(when).every(([key, value]) => table[key] === value),
    )
    .map(({ id, part, picture }) => ({
      id,
      part,
      picture,
      title: say(`${id}.title`, args),
      // A name is an element, so that one such as "AS" is not taken for a card.
      text: sayInParts(id, args).flatMap((part) =>
        typeof part === "string" ? withCards(part) : part.cloneNode(true),
      ),
      apart: has(`${id}.apart`) ? say(`${id}.apart`, args) : undefined,
    }));
  const changed = game.house_rules.filter(
    (rule) => table[rule.key] !== rule.default,
  );
  const beforeStart = pages.filter(({ part }) => part !== "start").length;
  if (changed.length)
    pages.splice(beforeStart, 0, houseRules(game, changed, table));
  return pages.length ? pages : [goalOf(game)];
}

/** A hyphen would start a facet, so `cost-jack` is `$cost_jack`. @param {Record<string, string>} table @param {string[]} names */
function argumentsOf(table, names) {
  const [first, second] = names.map((name) => h("bdi", {}, name));
  const values = Object.entries(table).map(([key, value]) => [
    key.replaceAll("-", "_"),
    /^\d+$/.test(value) ? Number(value) : value,
  ]);
  return { ...Object.fromEntries(values), first, second };
}

/** @param {GameInfo} game @param {GameInfo["house_rules"]} changed @param {Record<string, string>} table @returns {Page} */
function houseRules(game, changed, table) {
  const item = (/** @type {(typeof changed)[number]} */ { key, about }) =>
    h(
      "li",
      {},
      h("b", {}, differences(game, { [key]: table[key] ?? "" })),
      h("small", {}, about),
    );
  return {
    id: "house-rules",
    part: "start",
    title: t("first-game-house.title"),
    text: [t("first-game-house"), h("ul", {}, changed.map(item))],
    picture: null,
  };
}

/** For a game that has no steps. @param {GameInfo} game @returns {Page} */
const goalOf = (game) => ({
  id: "goal",
  part: "start",
  title: game.title,
  text: [
    h("p", {}, game.goal),
    h("a", { href: `/rules/${game.id}` }, t("general-rules")),
  ],
  picture: null,
});
