// A game's whole ladder, with the strongest at the top. Any rung can be played.
/** @import { GameInfo, LevelInfo } from "/protocol" */
/** @import { Standing } from "./rating.js" */
import { attempt, openDialog } from "../lib/dialog.js";
import { assign, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { beatenText, ownStanding, quickPlay } from "./opponents.js";
import { botTag, loadPortraits, portrait } from "./portrait.js";

/** @param {GameInfo} game @param {LevelInfo} level @param {Standing["records"][number]} record @param {boolean} isNext */
function rung(game, level, { won, drawn, lost }, isNext) {
  const { bot, figure, name, style, rating } = level;
  const onclick = attempt(() => quickPlay(game, bot));
  return h(
    "li",
    { "data-beaten": won > 0, "data-next": isNext },
    h(
      "button",
      { type: "button", class: "rung", onclick, autofocus: isNext },
      portrait(figure, isNext ? "pleased" : "calm"),
      h("b", { class: "rung-name" }, name, " ", botTag()),
      " ",
      h(
        "span",
        { class: "rung-rating" },
        h("span", { class: "unseen" }, t("ladder-their-rating"), " "),
        String(rating),
      ),
      " ",
      h("span", { class: "rung-style" }, style),
      " ",
      won + drawn + lost > 0 &&
        h("small", {}, t("ladder-record", { won, drawn, lost })),
      " ",
      isNext && h("span", { class: "rung-play" }, t("ladder-play-next")),
    ),
  );
}

/** @param {GameInfo} game */
export async function openLadder(game) {
  await Promise.all([loadStyles("/assets/ladder/dialog.css"), loadPortraits()]);
  const standing = ownStanding(game);
  const { records, next, games, rating } = standing;
  const rungs = records.map((record, at) =>
    rung(game, /** @type {LevelInfo} */ (game.levels[at]), record, at === next),
  );
  const dialog = openDialog(
    game.title,
    h(
      "p",
      { class: "ladder-standing" },
      games
        ? [t("ladder-your-rating"), " ", h("b", {}, String(rating))]
        : t("ladder-no-rating"),
      games > 0 && [" · ", beatenText(standing)],
    ),
    h("ol", { class: "rungs", reversed: true }, rungs.toReversed()),
    h("small", {}, t("ladder-about")),
  );
  assign(dialog, { class: "dialog ladder", "data-place": game.id });
  rungs[next]?.scrollIntoView({ block: "center" });
}
