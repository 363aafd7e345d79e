// How a daily task went, with the week up to it, to be seen and shared.
/** @import { GameInfo } from "/protocol" */
/** @import { Entry } from "../lib/storage.js" */
import { fullAddress } from "../lib/address.js";
import { copyText } from "../lib/clipboard.js";
import { attempt, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { message, t } from "../lib/messages.js";
import { unitOf } from "../lib/words.js";
import { dailyResults, dateOf, streak } from "./days.js";

const WEEK = 7;

/** How a day is shown: `sign` on the screen, and `square` in a message. @param {Entry | undefined} entry */
function signsFor(entry) {
  if (!entry) return { state: "unplayed", sign: "", square: "⬜" };
  return entry.result === "won"
    ? { state: "won", sign: "✓", square: "🟩" }
    : { state: "lost", sign: "✕", square: "❌" };
}

/** A day's result and the week up to it. What is copied names no card and no deal. @param {GameInfo} game @param {number} day */
export function sharePanel(game, day) {
  const results = dailyResults(game.id);
  const { result, moves = 0, assisted, standing } = results.get(day) ?? {};
  const helped = Boolean(assisted);
  const outcome =
    game.max_players === 1 || standing === undefined
      ? t("progress-daily-outcome", { result, moves, helped })
      : t("progress-duel-outcome", {
          result,
          left: message("standing", {
            count: standing,
            unit: unitOf(game, standing),
          }),
          helped,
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

/** @param {GameInfo} game @param {Entry} played @param {number} day */
export function showPlayedDaily(game, played, day) {
  openDialog(
    t("progress-today", { title: game.title }),
    sharePanel(game, day),
    h("p", { class: "muted" }, t("progress-today.next")),
    h(
      "a",
      { class: "button quiet", href: `/replay/${played.table}` },
      t("progress-today.replay"),
    ),
  );
}
