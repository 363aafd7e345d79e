// The finished games of this browser's player.
/** @import { Summary, TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { api } from "../lib/api.js";
import { load, save } from "../lib/storage.js";
import { storedTable } from "../lib/tables.js";

/**
 * @typedef {object} Entry
 * @property {string} table
 * @property {string} game
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {string} against a key of `OPPONENTS`
 * @property {string} result a key of `RESULTS`
 * @property {boolean} assisted by a hint, an undo, or a deal that was known already
 * @property {number} moves everyone's
 * @property {number} [day] of a daily deal, in days since 1970
 */

/** With several opponents, the one latest in this list counts. @type {Record<string, string>} */
export const OPPONENTS = {
  nobody: "Solitaire",
  random: "Random bot",
  easy: "Easy bot",
  medium: "Medium bot",
  hard: "Hard bot",
  people: "People",
};
/** A game between people at one device is nobody's win. @type {Record<string, string>} */
export const RESULTS = {
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  shared: "Shared device",
};

export const HISTORY = "history";

/** Oldest first. @returns {Entry[]} */
export const history = () => load(HISTORY, []);

/** One entry for each table: the latest, since an undo can change a result. @param {Entry[]} entries */
export function merged(entries) {
  /** @param {Entry} a @param {Entry} b */
  const byAge = (a, b) => a.at - b.at;
  return [
    ...new Map(
      entries.toSorted(byAge).map((entry) => [entry.table, entry]),
    ).values(),
  ].sort(byAge);
}

/** @param {TableView} view */
function strongestOpponent({ room, seat }) {
  const others = room.seats
    .filter((_, index) => index + 1 !== seat)
    .map(({ person, bot }) => (person ? "people" : bot?.split(":")[0]));
  return (
    Object.keys(OPPONENTS).findLast((kind) => others.includes(kind)) ?? "nobody"
  );
}

/** @param {TableView} view */
function ownResult({ winner, seat, names }) {
  if (winner === null) return names.length > 1 ? "drawn" : "lost";
  return winner === seat ? "won" : "lost";
}

/** @param {string} table @param {TableView} view @param {number} at */
function note(table, view, at) {
  const { origin, assisted } = view.room;
  if (!view.over || view.seat === null || origin.kind === "puzzle") return;
  const result =
    storedTable(table).tokens.length > 1 ? "shared" : ownResult(view);
  const entries = history();
  if (
    entries.some(
      (old) =>
        old.table === table &&
        old.result === result &&
        old.moves === view.decisions,
    )
  )
    return;
  save(
    HISTORY,
    merged([
      ...entries,
      {
        table,
        game: view.game,
        at,
        against: strongestOpponent(view),
        result,
        assisted: assisted || origin.kind === "record",
        moves: view.decisions,
        day: origin.kind === "daily" ? origin.day : undefined,
      },
    ]),
  );
}

/** Notes a game that ended while the player was away. @param {string} table @param {Summary} summary */
export async function catchUp(table, summary) {
  /** @type {TableView} */
  const view = await api(`/tables/${table}`, {
    token: storedTable(table).tokens[0],
  });
  if (view.room.origin.kind !== "record") note(table, view, summary.moved_at);
}

/** @type {Feature} */
export function keepHistory({ session }) {
  const { over, moved_at: endedAt } = session.summary;
  let wasPlayed = !over;
  session.on("view", (view) => {
    wasPlayed ||= !view.over;
    // A finished record that was only opened is somebody else's game.
    if (wasPlayed || view.room.origin.kind !== "record")
      note(session.id, view, wasPlayed ? Date.now() : endedAt);
  });
}
