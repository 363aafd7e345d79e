// Where a player stands on a game's ladder. It is worked out from their history, so that it goes wherever that does.
/** @import { GameInfo } from "/protocol" */
/** @import { Entry } from "../lib/storage.js" */

/** In the order of a game's `bot_ratings`. */
const NAMED_BOTS = ["random", "easy", "medium", "hard"];
/** @type {Record<string, number>} */
const SCORES = { won: 1, drawn: 0.5, lost: 0 };
const LOWEST_RATING = 100;
const LOSSES_TO_FALL = 3;

/** Elo's K: the most that one game can move a rating. @param {number} games how many have counted before it */
const stake = (games) => (games < 5 ? 200 : games < 12 ? 100 : 40);

/** The opponent's rating, or 0 if the game does not count. An entry from before the ladder has none of its own. @param {GameInfo} game @param {Entry} entry */
const rivalIn = (game, { rival, against, assisted }) =>
  assisted ? 0 : (rival ?? game.bot_ratings[NAMED_BOTS.indexOf(against)] ?? 0);

/**
 * @typedef {object} Standing
 * @property {number} rating
 * @property {number} games how many have counted; with none, the rating is only where it starts
 * @property {number} next the suggested opponent's place among the levels
 * @property {{ won: number, drawn: number, lost: number }[]} records against each level
 */

/** @param {GameInfo} game @param {Entry[]} entries oldest first @returns {Standing} */
export function standingIn(game, entries) {
  const { levels } = game;
  /** @param {number} rating */
  const rungOf = (rating) =>
    levels.findLastIndex((level) => level.rating <= rating);
  const records = levels.map(() => ({ won: 0, drawn: 0, lost: 0 }));
  let [rating, games, next, losses] = [levels[0]?.rating ?? 0, 0, 0, 0];
  for (const entry of entries) {
    const [rival, score] = [rivalIn(game, entry), SCORES[entry.result]];
    if (entry.game !== game.id || !rival || score === undefined) continue;
    const expected = 1 / (1 + 10 ** ((rival - rating) / 400));
    const change = Math.round(stake(games++) * (score - expected));
    rating = Math.max(LOWEST_RATING, rating + change);
    const record = records[(entry.level ?? 0) - 1];
    if (record) record[/** @type {keyof typeof record} */ (entry.result)]++;
    const rung = entry.level ? entry.level - 1 : rungOf(rival);
    if (score === 1) {
      const earned = Math.max(next, rung + 1, rungOf(rating));
      [next, losses] = [Math.min(earned, levels.length - 1), 0];
    } else if (!score && rung <= next && ++losses === LOSSES_TO_FALL)
      [next, losses] = [Math.max(next - 1, 0), 0];
  }
  return { rating, games, next, records };
}
