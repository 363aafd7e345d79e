// What a table's players have agreed to, in words.
/** @import { GameInfo, RoomView } from "/protocol" */
import { h } from "../lib/dom.js";
import { arePrinted, differences } from "../lib/house-rules.js";

/** "4:07", or "2 days". @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 2 * 86_400) return `${Math.round(seconds / 86_400)} days`;
  if (seconds >= 2 * 3600) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {GameInfo} game @param {Pick<RoomView, "rules" | "clock">} room */
export function termsText(game, { rules, clock }) {
  const changed = differences(game, rules);
  if (arePrinted(game, rules)) changed.unshift("As printed");
  const timing = clock
    ? `${duration(clock.seconds * 1000)} each, plus ${clock.increment} s a move`
    : "No clock";
  return [...(changed.length ? changed : ["Standard rules"]), timing].join(
    " · ",
  );
}

/** @param {GameInfo} game @param {RoomView} room */
export const terms = (game, room) =>
  h("p", { class: "muted" }, termsText(game, room));
