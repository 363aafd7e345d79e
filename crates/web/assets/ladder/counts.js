// Which games count towards the rating on this device.
/** @import { GameInfo, TableView } from "/protocol" */
import { areSame } from "../lib/house-rules.js";

/** The strongest level among the viewer's opponents, from 1, or 0. @param {GameInfo} game @param {TableView} view */
export const strongestLevel = ({ levels }, { room }) =>
  1 +
  levels.findLastIndex(({ bot }) =>
    room.seats.some((seat) => !seat.person && seat.bot === bot),
  );

/** Nothing, for a game that counts. @param {GameInfo} game @param {TableView} view @param {boolean} assisted */
export function whyUnrated(game, view, assisted) {
  const { seats, origin, rules } = view.room;
  if (seats.length !== 2 || !strongestLevel(game, view)) return "seats";
  if (origin.kind === "daily") return "daily";
  if (origin.kind !== "dealt") return "record";
  if (!areSame(rules, {}) && !areSame(rules, game.quick_play)) return "rules";
  return assisted ? "help" : undefined;
}
