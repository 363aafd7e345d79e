// What is kept of the player's reviews: each game's accuracy, and the mistakes to try again.
/** @import { Review, Spacing } from "/protocol" */
/** @import { KeptGame, KeptMistake, Reviewed } from "../lib/storage.js" */
import { stored } from "../lib/storage.js";
import { isCount, isId, isObject } from "./checks.js";
import { entryOf } from "./history.js";

// Together they come to about a tenth of what a browser stores for a site, which leaves seats and history their room.
const MAX_REVIEWS = 500;
const MAX_CHARACTERS = 400_000;

/** @typedef {{ reviews: Reviewed[], mistakes: KeptGame[] }} Training */
/** @typedef {{ kept: KeptGame, mistake: KeptMistake }} Drill */

/** @param {unknown} value */
const isShare = (value) =>
  typeof value === "number" && value >= 0 && value <= 1;

/** @param {unknown} value */
const isSpacing = (value) =>
  isObject(value) &&
  [value.due, value.last, value.reps, value.lapses].every(isCount) &&
  [value.stability, value.difficulty].every(Number.isFinite);

/** @param {unknown} value */
const isMistake = (value) =>
  isObject(value) &&
  isCount(value.decision) &&
  value.decision !== 0 &&
  typeof value.played === "string" &&
  (value.kind === null || isId(value.kind)) &&
  (value.spacing === undefined || isSpacing(value.spacing));

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isAboutAGame = (value) =>
  isObject(value) && isId(value.table) && isId(value.game) && isCount(value.at);

/** @param {unknown} value */
export const isReviewed = (value) =>
  isAboutAGame(value) &&
  (value.accuracy === null || isShare(value.accuracy)) &&
  isObject(value.kinds) &&
  Object.values(value.kinds).every(isCount);

/** @param {unknown} value */
export const isKeptGame = (value) =>
  isAboutAGame(value) &&
  isCount(value.seat) &&
  typeof value.record === "string" &&
  Array.isArray(value.mistakes) &&
  value.mistakes.every(isMistake);

/** @template T @param {T[]} list @param {(value: unknown) => boolean} isSound */
const sound = (list, isSound) =>
  Array.isArray(list) ? list.filter(isSound) : [];

/** Oldest first. */
export const reviews = () => sound(stored.reviews.get(), isReviewed);

/** Oldest first. */
export const keptGames = () => sound(stored.mistakes.get(), isKeptGame);

/** Each table's first entry, oldest first. @template {{ table: string, at: number }} T @param {T[]} entries */
const onceEach = (entries) =>
  [
    ...new Map(entries.toReversed().map((each) => [each.table, each])).values(),
  ].sort((a, b) => a.at - b.at);

/**
 * Stores as much as the bounds allow. Of two entries for a table, the first is kept.
 * @param {Training} training
 * @param {string} [wanted] the table that is last to make room; the others go oldest first
 * @returns {boolean} whether it will outlast the tab
 */
export function saveTraining(training, wanted) {
  const games = onceEach(training.mistakes).filter(
    ({ mistakes }) => mistakes.length,
  );
  let room = MAX_CHARACTERS;
  const fitting = games
    .toReversed()
    .sort((a, b) => Number(b.table === wanted) - Number(a.table === wanted))
    .filter((game) => {
      const size = JSON.stringify(game).length + 1;
      if (size >= room) return false;
      room -= size;
      return true;
    });
  return [
    stored.reviews.set(onceEach(training.reviews).slice(-MAX_REVIEWS)),
    stored.mistakes.set(games.filter((game) => fitting.includes(game))),
  ].every(Boolean);
}

/** A game's mistakes, each with the later of its spacings there and in another copy. @param {KeptGame} kept @param {KeptGame[]} others */
export function withLatestSpacing(kept, others) {
  const other = others.find(
    ({ table, seat }) => table === kept.table && seat === kept.seat,
  );
  const mistakes = kept.mistakes.map((own) => {
    const { spacing } =
      other?.mistakes.find(
        ({ decision, played }) =>
          decision === own.decision && played === own.played,
      ) ?? {};
    return spacing && spacing.last > (own.spacing?.last ?? -1)
      ? { ...own, spacing }
      : own;
  });
  return { ...kept, mistakes };
}

/**
 * Keeps a review of the player's own seat. A game's accuracy is that of its first review, as its result is its first.
 * Its mistakes are those of the latest, since an undo may have changed the game.
 * @param {{ table: string, game: string, record: string, review: Review }} reviewed
 * @returns {boolean} whether it will outlast the tab
 */
export function keepReview({ table, game, record, review }) {
  const { seat, accuracy } = review;
  const about = { table, game, at: entryOf(table)?.at ?? Date.now() };
  const mistakes = review.mistakes
    .map(({ decision, played, kind }) => ({ decision, played, kind }))
    .sort((a, b) => a.decision - b.decision);
  /** @type {Reviewed["kinds"]} */
  const kinds = {};
  for (const { kind } of mistakes)
    if (kind) kinds[kind] = (kinds[kind] ?? 0) + 1;
  const held = keptGames();
  return saveTraining(
    {
      reviews: [...reviews(), { ...about, accuracy, kinds }],
      mistakes: [
        withLatestSpacing({ ...about, seat, record, mistakes }, held),
        ...held,
      ],
    },
    table,
  );
}

/** Every mistake that is kept, in the order in which they were made. @returns {Drill[]} */
export const allDrills = () =>
  keptGames().flatMap((kept) =>
    kept.mistakes.map((mistake) => ({ kept, mistake })),
  );

/** One that has never been tried is due at once. @param {Drill} drill */
export const dueAt = ({ mistake }) => mistake.spacing?.due ?? 0;

/** @param {Drill} drill */
export const isDue = (drill) => dueAt(drill) <= Date.now();

/** @param {Drill} drill @param {Spacing} spacing */
export function reschedule({ kept, mistake }, spacing) {
  const tried = { ...kept, mistakes: [{ ...mistake, spacing }] };
  stored.mistakes.set(
    keptGames().map((each) => withLatestSpacing(each, [tried])),
  );
}

/** @param {Drill} drill */
export function forget({ kept, mistake }) {
  const mistakes = keptGames().map((each) => ({
    ...each,
    mistakes: each.mistakes.filter(
      ({ decision }) =>
        each.table !== kept.table || decision !== mistake.decision,
    ),
  }));
  saveTraining({ reviews: reviews(), mistakes });
}
