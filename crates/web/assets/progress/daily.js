// The daily deal: one try on each of the player's own days, a streak, and a result to share.
/** @import { Created, GameInfo } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
/** @import { Entry } from "./history.js" */
import { api } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { kept, sitDown } from "../lib/tables.js";
import { counted } from "../lib/words.js";
import { history } from "./history.js";

const DAY = 86_400_000;
const WEEK = 7;
/** @type {Record<string, string>} */
const SQUARES = { won: "🟩", lost: "✖️", missed: "⬜" };

/** The date on the player's own calendar, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** The first try at each day's deal. @param {string} game @returns {Map<number, Entry>} */
export function dailyResults(game) {
  const entries = history().filter((entry) => entry.game === game).reverse();
  return new Map(entries.flatMap((entry) => (entry.day === undefined ? [] : [[entry.day, entry]])));
}

/** Days won in a row, up to `day`; a day that is still to be played does not break it. @param {Map<number, Entry>} results */
export function streak(results, day = today()) {
  const last = results.has(day) ? day : day - 1;
  let length = 0;
  while (results.get(last - length)?.result === "won") length++;
  return length;
}

/** It names no card and no deal number. @param {GameInfo} game @param {number} day */
function shareText(game, day) {
  const results = dailyResults(game.id);
  const { result, moves = 0, assisted } = results.get(day) ?? {};
  const week = Array.from({ length: WEEK }, (_, index) => SQUARES[results.get(day - WEEK + 1 + index)?.result ?? "missed"]);
  const date = new Date(day * DAY).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
  return [
    `Cardfray daily · ${game.title} · ${date}`,
    `${result === "won" ? "Won in" : "Lost after"} ${counted(moves, "move")}${assisted ? ", with help" : ""}`,
    `${week.join("")} Streak: ${streak(results, day)}`,
  ].join("\n");
}

/** @param {GameInfo} game @param {number} day */
function sharePanel(game, day) {
  const text = shareText(game, day);
  const said = h("span", { role: "status" }, "Copy result");
  const copy = attempt(async () => {
    said.textContent = (await copyText(`${text}\n${location.origin}`)) ? "Copied" : "Select the text to copy it";
  });
  return h("div", { class: "daily-result" }, h("p", {}, text), button(said, copy));
}

/** The table of today's deal, if it has been begun. @param {string} game */
export function todaysTable(game) {
  const { day, table } = load(`daily:${game}`, { day: 0, table: "" });
  return day === today() && kept(table).tokens.length ? table : undefined;
}

/** Deals today's game, takes it up again, or shows how it went. @param {GameInfo} game */
export async function openDaily(game) {
  const [day, begun] = [today(), todaysTable(game.id)];
  const played = dailyResults(game.id).get(day);
  if (played) {
    const replay = h("a", { class: "button quiet", href: `/replay/${played.table}` }, "Replay");
    openDialog("Today's deal", sharePanel(game, day), h("p", { class: "muted" }, "There is a new deal at midnight."), replay);
  } else if (begun) {
    location.assign(`/table/${begun}`);
  } else {
    /** @type {Created} */
    const created = await api("/tables", { body: { game: game.id, seats: ["person"], deal: "daily", day } });
    save(`daily:${game.id}`, { day, table: created.table });
    sitDown(created);
  }
}

/** @type {Feature} */
export function dailyEnding({ game, session, endings }) {
  endings.push(() => {
    const origin = session.view?.room.origin;
    return origin?.kind === "daily" && session.seat !== null && sharePanel(game, origin.day);
  });
}
