// The three things that the lab's page watches, and how each is put in words.
/** @import { Estimate, GameInfo, LabFigures, LabGame } from "/protocol" */
/** @import { Rules } from "../lib/house-rules.js" */
import { differences } from "../lib/house-rules.js";
import { message, numeral, percent, t } from "../lib/messages.js";

/**
 * @typedef {object} Measure
 * @property {string} title
 * @property {string} label what the figure is, in two or three words
 * @property {string} about
 * @property {(figures: LabFigures) => Estimate} read
 * @property {boolean} isShare
 * @property {{ value: number, label: string }} [mark] a level to hold the figure against
 */

/** @param {string} bot such as `hard:100` */
export const botName = (bot) =>
  message("lab-page-bot", { level: bot.split(":")[0] });

/** @param {GameInfo} game @param {Rules} rules */
export const rulesText = (game, rules) =>
  differences(game, rules).join(" · ") || t("lab-page-standard-rules");

/** What some results are about. @param {GameInfo} info @param {LabGame} of @param {boolean} [isSearch] */
export function subjectText(info, of, isSearch) {
  const [game, rules, bot] = [
    info.title,
    rulesText(info, of.rules),
    botName(of.bot),
  ];
  const players = info.min_players < info.max_players ? of.players : null;
  return isSearch
    ? t("lab-page-search-subject", { game, players, rules, bot })
    : t("lab-page-subject", { game, players, rules, bot });
}

/** "52.0%". @param {Estimate} estimate @param {boolean} isShare */
export const valueText = ({ value }, isShare) =>
  isShare ? percent(value, 1) : numeral(value, 1);

/** An interval's ends, without a sign for per cent. @param {Estimate} estimate @param {boolean} isShare */
export const endsOf = ({ low, high }, isShare) =>
  [low, high].map((end) => numeral(isShare ? end * 100 : end, 1));

/** @param {LabGame} of @returns {Measure} */
function wins({ players, bot }) {
  /** @param {LabFigures} figures */
  const read = ({ shares }) => /** @type {Estimate} */ (shares[0]);
  if (players === 1)
    return {
      title: t("lab-page-difficulty"),
      label: t("lab-page-difficulty.label"),
      about: t("lab-page-difficulty.about", { bot: botName(bot) }),
      read,
      isShare: true,
      mark: { value: 0.5, label: t("lab-page-difficulty.mark") },
    };
  return {
    title: t("lab-page-fairness"),
    label: t("lab-page-fairness.label"),
    about: t("lab-page-fairness.about"),
    read,
    isShare: true,
    mark: { value: 1 / players, label: t("lab-page-fairness.mark") },
  };
}

/** @param {LabGame} of @param {LabFigures} first @returns {Measure[]} */
export function measuresOf(of, first) {
  const [stronger, weaker] = [botName(of.bot), botName(first.weaker_bot)];
  const isAlone = of.players === 1;
  const unit = first.turns ? "turns" : "moves";
  return [
    wins(of),
    {
      title: t("lab-page-length"),
      label: t("lab-page-length.label", { unit }),
      about: isAlone
        ? t("lab-page-length.about-alone", { unit })
        : t("lab-page-length.about", { unit }),
      read: ({ turns, moves }) => turns ?? moves,
      isShare: false,
    },
    {
      title: t("lab-page-skill"),
      label: isAlone
        ? t("lab-page-skill.label-alone")
        : t("lab-page-skill.label"),
      about: isAlone
        ? t("lab-page-skill.about-alone", { stronger, weaker })
        : t("lab-page-skill.about", { stronger, weaker }),
      read: ({ skill }) => skill,
      isShare: true,
      mark: {
        value: isAlone ? 0 : 1 / of.players,
        label: t("lab-page-skill.mark"),
      },
    },
  ];
}
