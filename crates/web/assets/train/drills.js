// "Try again": the player's own mistakes, one after another.
/** @import { GameInfo } from "/protocol" */
/** @import { Drill } from "../progress/mistakes.js" */
import { nextSpacing } from "../analysis/api.js";
import { ApiError, games, reason } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { button, fill, find, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import {
  allDrills,
  dueAt,
  forget,
  isDue,
  reschedule,
} from "../progress/mistakes.js";
import { Quiz } from "./quiz.js";

const DAY = 86_400_000;

/** By the reader's calendar. @param {number} time */
function daysUntil(time) {
  const midnight = (/** @type {number} */ at) =>
    new Date(at).setHours(0, 0, 0, 0);
  return Math.max(Math.round((midnight(time) - midnight(Date.now())) / DAY), 0);
}

/** @param {GameInfo[]} catalogue @param {string} title */
function showEnd(catalogue, title) {
  const drills = allDrills();
  const count = drills.filter(isDue).length;
  const days = daysUntil(Math.min(...drills.map(dueAt)));
  /** @param {string} href @param {string} label */
  const link = (href, label, kind = "") =>
    h("a", { class: `button ${kind}`, href }, label);
  const heading = h("h1", { tabindex: -1 }, title);
  for (const each of document.querySelectorAll(
    ".masthead > h1, #tools > :is(a.tool, .sidebar-button)",
  ))
    each.remove();
  document.title = t("general-title", { page: t("train-title") });
  fill(
    find("main"),
    h(
      "section",
      { class: "notice train-end" },
      heading,
      !drills.length && h("p", {}, t("train-none.about")),
      count > 0 && h("p", {}, t("train-due", { count })),
      drills.length > 0 && !count && h("p", {}, t("train-done.next", { days })),
      h(
        "div",
        { class: "actions" },
        count > 0 && link("/train", t("train-title"), "primary"),
        link("/", t("general-choose-game"), count ? "" : "primary"),
        link("/stats", t("progress-stats")),
      ),
      h("h2", {}, t("train-done.guides")),
      h(
        "ul",
        { class: "chips" },
        catalogue.map(({ id, title: name }) =>
          h("li", {}, link(`/guide/${id}`, name, "quiet")),
        ),
      ),
    ),
  );
  heading.focus();
}

/** Only the first try counts, and practice before its time changes nothing. @param {Drill} drill @param {boolean} recalled */
async function schedule(drill, recalled) {
  const { spacing = null } = drill.mistake;
  const next =
    spacing && !isDue(drill) ? spacing : await nextSpacing(spacing, recalled);
  reschedule(drill, next);
  return t("train-returns", { days: daysUntil(next.due) });
}

/**
 * @param {Quiz} quiz
 * @param {Drill} drill
 * @param {number} left with this one
 * @returns {Promise<unknown>} settles when the player moves on
 */
const askDrill = (quiz, drill, left) =>
  new Promise((done, failed) => {
    const { record, seat } = drill.kept;
    quiz
      .ask({
        position: { record, at: drill.mistake.decision - 1, seat },
        title: t("train-left", { count: left }),
        text: t("train-question"),
        judged: async (outcome, isFirst, wasPrompted) =>
          isFirst
            ? schedule(drill, outcome === "right" && !wasPrompted)
            : undefined,
        way: () =>
          button(
            left > 1 ? t("train-next") : t("train-next.last"),
            done,
            "primary",
          ),
      })
      .catch(failed);
  });

/** Asks for those of a table, or of a game and a kind, or else for all that are due. @param {URLSearchParams} query */
export async function askDrills(query) {
  const catalogue = await games();
  const isChosen = query.has("table") || query.has("kind");
  /** @param {Drill} drill */
  const isWanted = ({ kept, mistake }) =>
    query.has("table")
      ? kept.table === query.get("table")
      : kept.game === query.get("game") && mistake.kind === query.get("kind");
  const known = () =>
    allDrills().filter(({ kept }) =>
      catalogue.some(({ id }) => id === kept.game),
    );
  const drills = known().filter(isChosen ? isWanted : isDue);
  const game = catalogue.find(({ id }) => id === drills[0]?.kept.game);
  if (!game) {
    const title = isChosen ? t("train-none.here") : t("train-done");
    return showEnd(catalogue, known().length ? title : t("train-none"));
  }
  const quiz = await Quiz.create(game);
  const own = drills.filter(({ kept }) => kept.game === game.id);
  for (const [index, drill] of own.entries())
    await askDrill(quiz, drill, drills.length - index).catch((error) => {
      // A record that the rules refuse would stand in the way for ever.
      if (!(error instanceof ApiError && [400, 422].includes(error.status)))
        throw error;
      forget(drill);
      toast(t("train-unreadable", { reason: reason(error) }));
    });
  // A page has one game's table and styles.
  if (own.length < drills.length) location.reload();
  else showEnd(catalogue, isChosen ? t("train-done.chosen") : t("train-done"));
}
