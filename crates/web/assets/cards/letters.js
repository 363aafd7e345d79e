// What is printed on the cards in the reader's language. Notation keeps A, K, Q, J and JK.
import { has, say } from "../lib/catalogue.js";
import { t } from "../lib/messages.js";

/** What stands in a card's corner. @param {string} rank as in notation */
export const indexOf = (rank) =>
  has(`card-index.${rank}`) ? say(`card-index.${rank}`) : rank;

export const jokerWord = () => t("rank", { rank: "joker" });
