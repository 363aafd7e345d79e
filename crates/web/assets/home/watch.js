// Keeps up with the tables that the first page may have to list.
/** @import { GameInfo, Summary } from "/protocol" */
import { ApiError, gameInfo } from "../lib/api.js";
import { findSeats } from "../lib/seats.js";
import {
  carryTokens,
  forget,
  storeTable,
  storedTable,
  storedTableIds,
} from "../lib/tables.js";
import { catchUp, history } from "../progress/history.js";

export const SHORTEST_PAUSE = 4000;
const LONGEST_PAUSE = 60_000;
/** A table that has been still for an hour is asked about once a minute. */
const STILLNESS_PER_PAUSE = 60;
/** How long after a game between people a request for a rematch is looked for. */
const REMATCH_WINDOW = 7 * 86_400_000;

/**
 * @typedef {object} Watched
 * @property {string} id
 * @property {GameInfo} game
 * @property {Summary} summary
 * @property {Map<number, string>} tokens by seat
 * @property {number} due when to ask again, by `performance.now`
 */

/** @type {Map<string, Watched>} */
const known = new Map();

function candidates() {
  const recent = history()
    .filter(
      ({ against, result }) => against === "people" && result !== "shared",
    )
    .filter(({ at }) => Date.now() - at < REMATCH_WINDOW)
    .map(({ table }) => table);
  return storedTableIds().filter((id) => {
    const { over, puzzle, rematched } = storedTable(id);
    return !puzzle && (!over || (recent.includes(id) && !rematched));
  });
}

/** @param {string} id */
async function ask(id) {
  const { tokens, summary } = await findSeats(id);
  const { over, next_table: next, moved_at: movedAt } = summary;
  if (over && tokens.size) await catchUp(id, summary);
  // A request for a seat that was never granted.
  if (over && !storedTable(id).tokens.length) forget(id);
  const pause = (Date.now() - movedAt) / STILLNESS_PER_PAUSE;
  const due = performance.now() + Math.min(pause, LONGEST_PAUSE);
  known.set(id, {
    id,
    game: await gameInfo(summary.game),
    summary,
    tokens,
    due,
  });
  if (next && tokens.size && !storedTable(id).rematched) {
    carryTokens(next, tokens.values());
    storeTable(id, { rematched: true });
    await ask(next);
  }
}

/** The latest that is known of each. */
export const watchedTables = () =>
  candidates().flatMap((id) =>
    storedTable(id).tokens.length ? (known.get(id) ?? []) : [],
  );

/** @param {boolean} all whether to ask even about tables that are not due @returns {Promise<boolean>} whether every answer came */
export async function refresh(all) {
  const due = candidates().filter(
    (id) => all || (known.get(id)?.due ?? 0) <= performance.now(),
  );
  const answers = due.map((id) =>
    ask(id).then(
      () => true,
      (error) => {
        const isGone = error instanceof ApiError && error.status === 404;
        const table = known.get(id);
        if (isGone) forget(id);
        else if (table) table.due = 0;
        return isGone;
      },
    ),
  );
  return (await Promise.all(answers)).every(Boolean);
}
