// On a game's tile: the next opponent, the rungs beaten and the rating.
/** @import { GameInfo } from "/protocol" */
import { beatenText, ownStanding } from "../ladder/opponents.js";
import { botTag, portrait } from "../ladder/portrait.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {Element} place the server has begun it with its name @param {GameInfo} game */
export function showStanding(place, game) {
  const standing = ownStanding(game);
  const { next, records, games, rating } = standing;
  const level = game.levels[next];
  if (!level) return;
  redraw(place, standing, () => [
    place.firstChild,
    " ",
    portrait(level.figure),
    h("small", {}, t("ladder-up-next"), " ", botTag()),
    " ",
    h("b", {}, level.name),
    " ",
    h(
      "span",
      { class: "pips", role: "img", "aria-label": beatenText(standing) },
      records.map(({ won }, at) =>
        h("i", { "data-beaten": won > 0, "data-next": at === next }),
      ),
    ),
    games > 0 &&
      h(
        "span",
        { class: "own-rating", title: t("ladder-your-rating") },
        h("span", { class: "unseen" }, " ", t("ladder-your-rating"), " "),
        String(rating),
      ),
  ]);
}
