// The results of games with real cards, which are kept by the players' names.
import { stored } from "../lib/storage.js";
import { isCount, isId, isObject } from "../progress/checks.js";

/**
 * @typedef {object} FamilyResult How a game with real cards ended.
 * @property {string} id
 * @property {string} series
 * @property {string} game
 * @property {number} at
 * @property {{ name: string, start: number, end: number }[]} players each with their first and last standing
 * @property {number | null} winner a seat
 * @property {number | null} points the winner's, in a game that scores them
 */

export const MAX_NAME_LENGTH = 30;
const MAX_RESULTS = 3000;
const MAX_PLAYERS = 4;
const MAX_STANDING = 9999;

/** What a name is known by, however it was typed this time. @param {string} name */
export const nameKey = (name) =>
  name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** @param {unknown} value */
const isStanding = (value) => isCount(value) && Number(value) <= MAX_STANDING;

/** @param {unknown} value */
const isPlayer = (value) =>
  isObject(value) &&
  typeof value.name === "string" &&
  nameKey(value.name) !== "" &&
  [...value.name].length <= MAX_NAME_LENGTH &&
  [value.start, value.end].every(isStanding);

/** @param {unknown} value @returns {value is FamilyResult} */
export function isFamilyResult(value) {
  if (!isObject(value) || !Array.isArray(value.players)) return false;
  const { id, series, game, at, players, winner, points } = value;
  return (
    [id, series, game].every(isId) &&
    isCount(at) &&
    players.length > 0 &&
    players.length <= MAX_PLAYERS &&
    players.every(isPlayer) &&
    (winner === null || players.some((_, index) => index + 1 === winner)) &&
    (points === null || isStanding(points))
  );
}

/** Oldest first. */
export function familyResults() {
  const held = stored.family.get();
  return Array.isArray(held) ? held.filter(isFamilyResult) : [];
}

/** @param {string} game */
export const resultsOf = (game) =>
  familyResults().filter((result) => result.game === game);

/** @param {FamilyResult[]} results @returns {boolean} whether they will outlast the tab */
export const saveResults = (results) =>
  stored.family.set(
    results.toSorted((a, b) => a.at - b.at).slice(-MAX_RESULTS),
  );

/** @param {(result: FamilyResult) => boolean} goes */
export const dropResults = (goes) =>
  saveResults(familyResults().filter((result) => !goes(result)));

/** The games between just these people, with the standings in their order. @param {string} game @param {string[]} names */
export const pastGames = (game, names) =>
  resultsOf(game).flatMap(({ players }) => {
    const seated = names.flatMap(
      (name) =>
        players.find((own) => nameKey(own.name) === nameKey(name)) ?? [],
    );
    if (seated.length !== names.length || players.length !== names.length)
      return [];
    return {
      start: seated.map(({ start }) => start),
      end: seated.map(({ end }) => end),
    };
  });

/** A line for each name, the best first. @param {FamilyResult[]} results */
export function tally(results) {
  /** @type {Map<string, { name: string, played: number, won: number, points: number }>} */
  const lines = new Map();
  for (const { players, winner, points } of results)
    players.forEach(({ name }, index) => {
      const line = lines.get(nameKey(name)) ?? { played: 0, won: 0, points: 0 };
      const wins = Number(index + 1 === winner);
      lines.set(nameKey(name), {
        name,
        played: line.played + 1,
        won: line.won + wins,
        points: line.points + wins * (points ?? 0),
      });
    });
  return [...lines.values()].sort(
    (a, b) => b.won - a.won || b.points - a.points || a.played - b.played,
  );
}
