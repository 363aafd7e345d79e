// The player's own days, and how each one's task went.
/** @import { Entry } from "../lib/storage.js" */
import { dateLocale } from "../lib/messages.js";
import { history } from "./history.js";

const DAY = 86_400_000;

/** The date on the player's own calendar, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** The first try at each day's deal. @param {string} game @returns {Map<number, Entry>} */
export function dailyResults(game) {
  const entries = history()
    .filter((entry) => entry.game === game)
    .reverse();
  return new Map(
    entries.flatMap((entry) =>
      entry.day === undefined ? [] : [[entry.day, entry]],
    ),
  );
}

/** Days won in a row, up to `day`; a day that is still to be played does not break it. @param {Map<number, Entry>} results */
export function streak(results, day = today()) {
  const last = results.has(day) ? day : day - 1;
  let length = 0;
  while (results.get(last - length)?.result === "won") length++;
  return length;
}

/** @param {number} day @param {Intl.DateTimeFormatOptions} style */
export const dateOf = (day, style) =>
  new Date(day * DAY).toLocaleDateString(dateLocale(), {
    ...style,
    timeZone: "UTC",
  });
