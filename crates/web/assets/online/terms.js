// What a table's players have agreed to, in words.
/** @import { GameInfo, RoomView } from "/protocol" */
import { h } from "../lib/dom.js";
import { arePrinted, differences } from "../lib/house-rules.js";
import { message, t } from "../lib/messages.js";

/** "4:07", or "2 days", as an argument. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 2 * 86_400)
    return message("online-days", { count: Math.round(seconds / 86_400) });
  if (seconds >= 2 * 3600)
    return message("online-hours", { count: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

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
