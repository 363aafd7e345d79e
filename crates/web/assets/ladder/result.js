// In the result: the rating as it moves, the step on the ladder, and the way to the next opponent.
/** @import { GameInfo } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
/** @import { Standing } from "./rating.js" */
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { motion } from "../lib/settings.js";
import { history } from "../progress/history.js";
import { whyUnrated } from "./counts.js";
import { beatenText, hasLadder, quickPlay } from "./opponents.js";
import { botTag, portrait } from "./portrait.js";
import { standingIn } from "./rating.js";

/** In milliseconds. */
const COUNT = { after: 350, lasts: 900 };

/** The standing on either side of a table's game. @param {GameInfo} game @param {string} table */
function stepAt(game, table) {
  const entries = history();
  const at = entries.findIndex((entry) => entry.table === table);
  const entry = entries[at];
  return (
    entry && {
      entry,
      before: standingIn(game, entries.slice(0, at)),
      after: standingIn(game, entries.slice(0, at + 1)),
    }
  );
}

/** A number that runs from one value to another. @param {number} from @param {number} to */
function counter(from, to) {
  const shown = h("b", { "aria-hidden": "true" }, String(motion() ? from : to));
  const start = performance.now() + COUNT.after * motion();
  function count() {
    const share = (performance.now() - start) / (COUNT.lasts * motion());
    const eased = 1 - (1 - Math.min(Math.max(share, 0), 1)) ** 3;
    shown.textContent = String(Math.round(from + (to - from) * eased));
    if (share < 1) requestAnimationFrame(count);
  }
  if (motion()) requestAnimationFrame(count);
  return [shown, h("span", { class: "unseen" }, String(to))];
}

/** @param {GameInfo} game @param {Standing} before @param {Standing} after */
function ascent({ levels }, before, after) {
  const steps = levels.map(({ figure }, at) => {
    const isBeaten = Boolean(after.records[at]?.won);
    const marks = {
      "data-beaten": isBeaten,
      "data-new": isBeaten && !before.records[at]?.won,
      "data-next": at === after.next,
    };
    const face = portrait(figure);
    const label = at === after.next && h("b", {}, t("ladder-next-mark"));
    return h("span", marks, face, label);
  });
  return h("div", { class: "ascent", "aria-hidden": "true" }, steps);
}

/** @param {GameInfo} game @param {Standing} before @param {Standing} after */
function climb(game, before, after) {
  const change = after.rating - before.rating;
  const isTopBeaten = after.records.at(-1)?.won && !before.records.at(-1)?.won;
  return h(
    "div",
    { class: "climb" },
    h(
      "p",
      { class: "climb-rating" },
      h("small", {}, t("ladder-your-rating")),
      " ",
      counter(before.rating, after.rating),
      " ",
      h(
        "span",
        { class: "climb-change", "data-down": change < 0 },
        `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
      ),
    ),
    h("small", {}, isTopBeaten ? t("ladder-top") : beatenText(after)),
    ascent(game, before, after),
  );
}

/** @type {Feature} */
export function ladderResult({ game, store, result, onward }) {
  if (!hasLadder(game)) return;
  result.put("ladder", () => {
    const [step, { view }] = [stepAt(game, store.id), store];
    if (!step || !view || step.entry.against === "people") return false;
    if (step.entry.rival) return climb(game, step.before, step.after);
    const why = whyUnrated(game, view, step.entry.assisted);
    return why && h("small", {}, t("ladder-unrated", { why }));
  });
  onward.put("ladder", () => {
    const step = stepAt(game, store.id);
    if (!step?.entry.rival) return false;
    const { entry, before, after } = step;
    const level = game.levels[after.next];
    const movesOn = entry.result === "won" || after.next < before.next;
    if (!level || !movesOn || entry.level === after.next + 1) return false;
    const name = t("ladder-next", { name: level.name });
    return button(
      [portrait(level.figure), h("span", {}, name, " ", botTag())],
      attempt(() => quickPlay(game, level.bot)),
      "primary",
    );
  });
}
