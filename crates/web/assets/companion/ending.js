// The result, with the series and the running score.
/** @import { Ending, GameInfo } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
/** @import { Ways } from "./menu.js" */
/** @import { Sitting } from "./sitting.js" */
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { resultsOf } from "./results.js";
import { scoreTable } from "./scores.js";
import { suggestionBox } from "./suggestion.js";

/** @param {GameInfo} game @param {Sitting} sitting @param {Ending} ending @param {Ways} ways */
export function endingView(game, { saved }, ending, ways) {
  const { series, players, rules, isFlat } = saved;
  const before = { ...saved, before: undefined };
  /** @param {Rules} rules */
  const again = (rules) =>
    attempt(() =>
      ways.begin({
        series,
        players,
        rules,
        isFlat,
        first: ending.next_first,
        before,
      }),
    );
  const suggestion = suggestionBox(
    game.id,
    t("companion-again.suggested"),
    (fair) => again(fair)(),
  );
  suggestion.update(players, rules);
  const all = resultsOf(game.id);
  const tonight = all.filter((result) => result.series === series);
  return h(
    "section",
    { class: "ending" },
    h(
      "header",
      {},
      h("img", {
        src: `/games/${game.id}/emblem.svg`,
        alt: "",
        width: 64,
        height: 64,
      }),
      h("h2", { tabindex: -1 }, ending.text),
    ),
    h(
      "div",
      { class: "rows", tabindex: 0 },
      suggestion.element,
      tonight.length < all.length && scoreTable(t("companion-series"), tonight),
      scoreTable(t("companion-scores"), all),
    ),
    h(
      "div",
      { class: "keys" },
      button(t("companion-new"), ways.choosePlayers),
      button(t("companion-again"), again(rules), "primary"),
    ),
  );
}
