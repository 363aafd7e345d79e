// The server's sentences name cards in record notation, such as 7H or QS@2. These turn them into chips, symbols or words.
import { cardName } from "../cards/face.js";
import { indexOf, jokerWord } from "../cards/letters.js";
import { say } from "./catalogue.js";
import { h } from "./dom.js";

const CARD = /\b((?:10|[2-9JQKA])[CDHS]|JK)(?:@\d)?\b/g;
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** The variation selector keeps phones from drawing the suit as an emoji. @param {string} name */
const symbol = (name) =>
  name === "JK"
    ? jokerWord()
    : `${indexOf(name.slice(0, -1))}${SYMBOLS[name.slice(-1)]}\uFE0E`;

/** For places that can hold only text. @param {string} text */
export const withSymbols = (text) =>
  text.replace(CARD, (_, name) => symbol(name));

/** A card's name as a small ivory chip. @param {string} name */
export function cardChip(name) {
  return h(
    "span",
    {
      class: "card-chip",
      "data-suit": name.slice(-1),
      role: "img",
      "aria-label": cardName(name),
    },
    symbol(name),
  );
}

/** @param {string} text @returns {(Node | string)[]} */
export function withCards(text) {
  // A number that ends a clause stays on the line of its word.
  return text
    .replace(/ (?=\d+[.,](?!\d))/g, "\u00A0")
    .split(CARD)
    .map((part, index) => (index % 2 ? cardChip(part) : part));
}

/** @param {string} text */
export function spoken(text) {
  return text.replace(CARD, (_, name) => cardName(name));
}

/** A house rule's value in words. @param {import("/protocol").HouseRuleInfo} rule @param {string} value */
export const caption = ({ values, captions }, value) =>
  captions[values.indexOf(value)] ?? value;

/** What a standing of this size counts. @param {import("/protocol").GameInfo} game @param {number} count */
export const unitOf = ({ id }, count) => say(`${id}.unit`, { count });
