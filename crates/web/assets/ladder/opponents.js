// Whom a player is offered, and a game against them in one tap.
/** @import { GameInfo } from "/protocol" */
import { t } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { openTable } from "../lib/tables.js";
import { history } from "../progress/history.js";
import { standingIn } from "./rating.js";

/** A solitaire's levels are bots that play it. @param {GameInfo} game */
export const hasLadder = (game) =>
  game.max_players > 1 && game.levels.length > 0;

/** @param {GameInfo} game */
export const ownStanding = (game) => standingIn(game, history());

/** @param {GameInfo} game */
export const nextBot = (game) =>
  game.levels[ownStanding(game).next]?.bot ?? settings.bot;

/** @param {import("./rating.js").Standing} standing */
export const beatenText = ({ records }) =>
  t("ladder-beaten", {
    count: records.filter(({ won }) => won).length,
    levels: records.length,
  });

/** The fewest seats, with the player in one at random. @param {GameInfo} game */
export function quickPlay(game, bot = nextBot(game)) {
  const own = Math.floor(Math.random() * game.min_players);
  const seats = Array.from({ length: game.min_players }, (_, index) =>
    index === own ? "person" : bot,
  );
  return openTable({ game: game.id, seats, rules: game.quick_play });
}
