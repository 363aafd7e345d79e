// The daily deal: one try on each of the player's own days, a streak, and a result to share.
/** @import { Created, GameInfo } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
/** @import { Entry } from "../lib/storage.js" */
import { fullAddress, goTo } from "../lib/address.js";
import { api } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { dateLocale, t } from "../lib/messages.js";
import { stored } from "../lib/storage.js";
import { sitDown, storeTable, storedTable } from "../lib/tables.js";
import { history } from "./history.js";

const DAY = 86_400_000;
const WEEK = 7;

/** How a day is shown: `sign` on the screen, and `square` in a message. @param {Entry | undefined} entry */
function signsFor(entry) {
  if (!entry) return { state: "unplayed", sign: "", square: "⬜" };
  return entry.result === "won"
    ? { state: "won", sign: "✓", square: "🟩" }
    : { state: "lost", sign: "✕", square: "❌" };
}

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
const dateOf = (day, style) =>
  new Date(day * DAY).toLocaleDateString(dateLocale(), {
    ...style,
    timeZone: "UTC",
  });

/** A day's result and the week up to it. What is copied names no card and no deal. @param {GameInfo} game @param {number} day */
function sharePanel(game, day) {
  const results = dailyResults(game.id);
  const { result, moves = 0, assisted } = results.get(day) ?? {};
  const outcome = t("progress-daily-outcome", {
    result,
    moves,
    helped: Boolean(assisted),
  });
  const run = t("progress-streak", { days: streak(results, day) });
  const week = Array.from(
    { length: WEEK },
    (_, index) => day - WEEK + 1 + index,
  ).map((each) => ({ each, ...signsFor(results.get(each)) }));
  const text = [
    t("progress-daily-heading", {
      game: game.title,
      date: dateOf(day, { dateStyle: "medium" }),
    }),
    outcome,
    `${week.map(({ square }) => square).join("")} ${run}`,
    fullAddress("/").replace(/\/$/, ""),
  ].join("\n");

  const said = h("span", { "aria-live": "polite" }, t("progress-copy"));
  const copy = attempt(async () =>
    (await copyText(text))
      ? fill(said, t("general-copied"))
      : prompt(t("progress-copy.by-hand"), text),
  );
  return h(
    "div",
    { class: "daily-result" },
    h("p", {}, outcome, " · ", h("b", {}, run)),
    h(
      "ol",
      { class: "week" },
      week.map(({ each, state, sign }) =>
        h(
          "li",
          {},
          dateOf(each, { weekday: "short" }),
          h(
            "span",
            {
              role: "img",
              "aria-label": t("progress-day", { state }),
              "data-result": state,
            },
            sign,
          ),
        ),
      ),
    ),
    button(said, copy),
  );
}

/** @param {string} game */
const lastBegun = (game) => stored.daily.of(game).get();

/** The table of today's deal, if it has been begun. @param {string} game */
export function todaysTable(game) {
  const { day, table } = lastBegun(game);
  return day === today() && storedTable(table).tokens.length
    ? table
    : undefined;
}

/** Deals today's game, takes it up again, or shows how it went. @param {GameInfo} game */
export async function openDaily(game) {
  const [day, begun] = [today(), todaysTable(game.id)];
  const played = dailyResults(game.id).get(day);
  if (played) {
    const replay = h(
      "a",
      { class: "button quiet", href: `/replay/${played.table}` },
      t("progress-today.replay"),
    );
    openDialog(
      t("progress-today"),
      sharePanel(game, day),
      h("p", { class: "muted" }, t("progress-today.next")),
      replay,
    );
  } else if (begun) {
    goTo(`/table/${begun}`);
  } else {
    /** @type {Created} */
    const created = await api("/tables", {
      body: { game: game.id, seats: ["person"], deal: "daily", day },
    });
    if (lastBegun(game.id).day === day)
      storeTable(created.table, { repeated: true });
    stored.daily.of(game.id).set({ day, table: created.table });
    sitDown(created);
  }
}

/** @type {Feature} */
export function dailyTable({ game, store, notices, result }) {
  store.on("first", ({ room: { origin } }) => {
    if (origin.kind !== "daily") return;
    const about = t("progress-daily-about", {
      date: dateOf(origin.day, { day: "numeric", month: "short" }),
      repeated: Boolean(store.saved.repeated),
    });
    notices.put(
      "daily",
      h(
        "div",
        { class: "banner challenge" },
        h("b", {}, t("general-daily-deal")),
        h("span", {}, about),
      ),
    );
  });
  result.put("daily", () => {
    const origin = store.view?.room.origin;
    return (
      origin?.kind === "daily" &&
      store.derived.isPlayer &&
      sharePanel(game, origin.day)
    );
  });
}
