// A table with real cards: its number, and who sits in each seat. The desk and the projector share it.
/** @import { PairingView } from "/protocol" */
/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {PairingView} pairing */
export const boardTitle = ({ bye, board }) =>
  bye ? t("tournament-bye") : t("desk-table", { board });

/** A place once it is known, and else a gap for it. @param {string} name @param {number} [place] */
export const seatLine = (name, place) => [
  h("bdi", {}, name),
  h(
    "b",
    { class: "place", "data-place": place },
    place && t("desk-place", { place }),
  ),
];

/** @param {PairingView} pairing @param {(Child | Child[])[]} seats @param {Child} [tool] */
export const boardCard = (pairing, seats, tool) => [
  h("header", {}, h("h3", {}, boardTitle(pairing)), tool),
  h(
    "ol",
    {},
    seats.map((seat) => h("li", {}, seat)),
  ),
];
