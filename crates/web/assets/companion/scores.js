// The family's running score.
/** @import { GameInfo } from "/protocol" */
/** @import { FamilyResult } from "./results.js" */
import { attempt, confirmed, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { numeral, t } from "../lib/messages.js";
import { exportHistory } from "../progress/transfer.js";
import { dropResults, familyResults, resultsOf, tally } from "./results.js";

/** Nothing, if there are no results. @param {string} caption @param {FamilyResult[]} results */
export function scoreTable(caption, results) {
  const hasPoints =
    results.every(({ game }) => game === results[0]?.game) &&
    results.some(({ points }) => points !== null);
  const headings = [
    t("companion-column.name"),
    t("companion-column.won"),
    t("companion-column.played"),
  ];
  if (hasPoints) headings.push(t("companion-column.points"));
  const rows = tally(results).map(({ name, won, played, points }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      [won, played, points]
        .slice(0, headings.length - 1)
        .map((count) => h("td", {}, numeral(count))),
    ),
  );
  return (
    results.length > 0 &&
    h(
      "table",
      { class: "family-score" },
      h("caption", {}, caption),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, rows),
    )
  );
}

/** @param {GameInfo} game @param {() => void} onForgotten */
export function openScores(game, onForgotten) {
  const [own, all] = [resultsOf(game.id), familyResults()];
  const forget = attempt(async () => {
    const question = t("companion-forget.question", { title: game.title });
    if (
      !(await confirmed(
        t("companion-forget"),
        question,
        t("companion-forget.yes"),
      ))
    )
      return;
    dropResults((result) => result.game === game.id);
    dialog.close();
    onForgotten();
  });
  const dialog = openDialog(
    t("companion-scores"),
    scoreTable(game.title, own),
    all.length > own.length && scoreTable(t("general-all-games"), all),
    h("p", { class: "muted" }, t("companion-scores.about")),
    h(
      "div",
      { class: "actions" },
      own.length > 0 && button(t("companion-forget"), forget, "quiet"),
      all.length > 0 && button(t("progress-export"), attempt(exportHistory)),
    ),
  );
}
