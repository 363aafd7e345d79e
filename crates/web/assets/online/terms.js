// What a table's players have agreed to, in words.
/** @import { GameInfo, RoomView } from "/protocol" */
import { h } from "../lib/dom.js";
import { duration } from "../lib/duration.js";
import { arePrinted, differences } from "../lib/house-rules.js";
import { message, t } from "../lib/messages.js";

/** @param {GameInfo} game @param {RoomView["rules"]} rules */
export function rulesText(game, rules) {
  const changed = differences(game, rules);
  if (arePrinted(game, rules)) changed.unshift(t("general-rules-printed"));
  return changed.join(" · ") || t("online-standard-rules");
}

/** @param {RoomView["clock"]} clock */
export function clockText(clock) {
  if (!clock) return t("online-no-clock");
  const { seconds = 0, increment, days } = clock;
  return days
    ? t("online-clock-days", { time: message("online-days", { count: days }) })
    : t("online-clock", { time: duration(seconds * 1000), increment });
}

/** @param {GameInfo} game @param {Pick<RoomView, "rules" | "clock">} room */
export const termsText = (game, { rules, clock }) =>
  [rulesText(game, rules), clockText(clock)].join(" · ");

/** @param {GameInfo} game @param {RoomView} room */
export const terms = (game, room) =>
  h("p", { class: "muted" }, termsText(game, room));
