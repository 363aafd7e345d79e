// The server's sentences name cards in record notation, such as 7H or QS@2. These dress them for eyes and ears.
import { cardName } from "../cards/face.js";
import { h } from "./dom.js";

const CARD = /\b((?:10|[2-9JQKA])[CDHS]|JK)(?:@\d)?\b/g;
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A card's name as a small ivory chip. @param {string} name */
export function cardChip(name) {
  // The variation selector keeps phones from drawing the suit as an emoji.
  const text = name === "JK" ? "Joker" : `${name.slice(0, -1)}${SYMBOLS[name.slice(-1)]}\uFE0E`;
  return h("span", { class: "card-chip", "data-suit": name.slice(-1), role: "img", "aria-label": cardName(name) }, text);
}

/** @param {string} text @returns {(Node | string)[]} */
export function dress(text) {
  return text.split(CARD).map((part, index) => (index % 2 ? cardChip(part) : part));
}

/** @param {string} text */
export function spoken(text) {
  return text.replace(CARD, (_, name) => cardName(name));
}

/** "1 move", "2 moves". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} share from 0 to 1 */
export const percent = (share) => `${Math.round(share * 100)}%`;
