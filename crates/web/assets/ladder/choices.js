// The bots that a form offers, each as its seat and its name.
/** @import { GameInfo } from "/protocol" */
import { t } from "../lib/messages.js";
import { hasLadder } from "./opponents.js";

/** @returns {[bot: string, name: string][]} */
export const namedBots = () =>
  ["easy", "medium", "hard"].map((kind) => [
    kind,
    t("general-opponent", { kind }),
  ]);

/** @param {GameInfo} game @returns {[bot: string, name: string][]} */
export const botChoices = (game) =>
  hasLadder(game)
    ? game.levels.map(({ bot, name, rating }) => [
        bot,
        t("ladder-choice", { name, rating: String(rating) }),
      ])
    : namedBots();

/** A level may have gone from a later version's ladder. @param {GameInfo | undefined} game @param {number} level from 1 */
export function levelName(game, level) {
  const name = game?.levels[level - 1]?.name;
  return name ? t("ladder-named", { name }) : t("name-level", { level });
}
