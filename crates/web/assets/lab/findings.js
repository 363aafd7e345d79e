// What a search has found, in words.
/** @import { Finding, Findings, GameInfo, LabSearch, Measured } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { assign, button, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import {
  botName,
  endsOf,
  rulesText,
  subjectText,
  valueText,
} from "./measures.js";

/** @param {Measured} measured */
function shareText({ shares: [share] }) {
  if (!share) return "";
  const [low, high] = endsOf(share, true);
  return t("lab-page-estimate", { value: valueText(share, true), low, high });
}

/**
 * @param {GameInfo} game
 * @param {LabSearch} request
 * @param {Findings} findings
 * @param {((rules: Rules) => void) | undefined} adopt none while the rows still change, since a tap could land on the wrong one
 */
export function findingsView(game, { of }, findings, adopt) {
  const { outcome, best, no_better: others, start, strong } = findings;
  const [choice] = best;
  const isSettled = outcome !== "unconfirmed" && outcome !== "outside_limits";
  const noneHelps = isSettled && !choice?.changes.length;
  const solitaire = of.players === 1;
  /** @param {Finding} finding @param {boolean} isOffered */
  function row(finding, isOffered) {
    const { rules, measured } = finding;
    const moves = Math.round(measured.moves_per_game.value);
    const told = h(
      "p",
      {},
      h("b", {}, rulesText(game, rules)),
      h(
        "small",
        {},
        t("lab-page-finding", { solitaire, share: shareText(measured), moves }),
      ),
      finding === choice &&
        strong &&
        h(
          "small",
          {},
          t("lab-page-finding-strong", {
            bot: botName(strong.bot),
            share: shareText(strong),
          }),
        ),
    );
    const use = button(t("lab-page-use"), () => adopt?.(rules));
    return h("li", {}, told, isOffered && assign(use, { disabled: !adopt }));
  }
  /** @param {string} title @param {Finding[]} rows */
  const list = (title, rows, isOffered = false) =>
    rows.length > 0 &&
    h(
      "div",
      {},
      h("h3", {}, title),
      h(
        "ol",
        {},
        rows.map((finding) => row(finding, isOffered)),
      ),
    );
  const bot = choice?.measured.bot ?? of.bot;
  const isStartListed = best.some(({ changes }) => !changes.length);
  return [
    h("p", { class: "lab-subject" }, subjectText(game, { ...of, bot }, true)),
    noneHelps
      ? list(t("lab-page-none-helps"), best)
      : list(t("lab-page-outcome", { outcome }), best, true),
    list(t("lab-page-no-better"), others),
    list(t("lab-page-no-change"), start && !isStartListed ? [start] : []),
  ];
}
