// How far this browser's player has come with each game's lesson.
import { load, save } from "../lib/storage.js";

/**
 * @typedef {object} Progress
 * @property {boolean} offered whether the lesson has been offered, and need not be again
 * @property {number[]} done the chapters finished
 * @property {number} chapter the one in hand
 * @property {string[]} moves the answers to its steps so far
 * @property {boolean} coached whether the coach sits in on the next game
 * @property {string[]} said the kinds of event that the coach has explained
 */

/** @param {string} game @returns {Progress} */
export const progress = (game) => ({
  offered: false,
  done: [],
  chapter: 0,
  moves: [],
  coached: false,
  said: [],
  ...load(`lesson:${game}`, {}),
});

/** @param {string} game @param {Partial<Progress>} change */
export const advance = (game, change) =>
  save(`lesson:${game}`, { ...progress(game), ...change });
