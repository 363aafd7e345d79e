// The reviews and mistakes in an exported file.
/** @import { Training } from "./mistakes.js" */
import { t } from "../lib/messages.js";
import { isObject } from "./checks.js";
import {
  allDrills,
  isKeptGame,
  isReviewed,
  keptGames,
  reviews,
  saveTraining,
  withLatestSpacing,
} from "./mistakes.js";

/** @returns {Training} */
export const heldTraining = () => ({
  reviews: reviews(),
  mistakes: keptGames(),
});

/**
 * Checks a file's `training`, and changes nothing yet.
 * @param {unknown} value
 * @returns {() => number | undefined} merges it, and counts the new mistakes; or changes nothing if there is no room
 */
export function readTraining(value) {
  const isSound =
    isObject(value) &&
    Array.isArray(value.reviews) &&
    value.reviews.every(isReviewed) &&
    Array.isArray(value.mistakes) &&
    value.mistakes.every(isKeptGame);
  if (!isSound) throw new Error(t("progress-bad-training"));
  const added = /** @type {Training} */ (value);
  return () => {
    const held = heldTraining();
    const isSaved = saveTraining({
      reviews: [...held.reviews, ...added.reviews],
      mistakes: [
        ...held.mistakes.map((kept) => withLatestSpacing(kept, added.mistakes)),
        ...added.mistakes,
      ],
    });
    if (!isSaved) return void saveTraining(held);
    const known = held.mistakes.map(({ table }) => table);
    return allDrills().filter(({ kept }) => !known.includes(kept.table)).length;
  };
}
