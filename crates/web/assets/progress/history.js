// The finished games of this browser's player.
/** @import { Entry } from "../lib/storage.js" */
/** @import { GameInfo, Summary, TableView } from "/protocol" */
/** @import { Feature } from "../live/page.js" */
import { strongestLevel, whyUnrated } from "../ladder/counts.js";
import { api, gameInfo } from "../lib/api.js";
import { isKnownDeal, noteDeal } from "../lib/deals.js";
import { stored } from "../lib/storage.js";
import { storedTable } from "../lib/tables.js";
import { wasCalledOff } from "../lib/seats.js";

/** With several opponents, the one latest in this list counts. */
export const OPPONENTS = [
  "nobody",
  "random",
  "easy",
  "medium",
  "hard",
  "level",
  "people",
];
/** A game between people at one device is nobody's win. */
export const RESULTS = ["won", "lost", "drawn", "shared"];

/** Oldest first. @returns {Entry[]} */
export const history = () => stored.history.get();

/** One entry for each table: its first, which no undo changes. @param {Entry[]} entries */
export function merged(entries) {
  /** @type {Map<string, Entry>} */
  const first = new Map();
  for (const entry of entries.toSorted((a, b) => a.at - b.at))
    if (!first.has(entry.table)) first.set(entry.table, entry);
  return [...first.values()];
}

/** @param {string} table */
export const entryOf = (table) =>
  history().find((entry) => entry.table === table);

/** @param {TableView} view */
function strongestOpponent({ room, seat }) {
  const others = room.seats
    .filter((_, index) => index + 1 !== seat)
    .map(({ person, bot }) => (person ? "people" : bot?.split(/[:@]/)[0]));
  return OPPONENTS.findLast((kind) => others.includes(kind)) ?? "nobody";
}

/** A seat that went out has lost, even if the others drew. @param {Pick<Summary, "places" | "seat" | "winner">} end */
export function ownResult({ places, seat, winner }) {
  if (places?.[(seat ?? 0) - 1] !== 1) return "lost";
  return winner === null ? "drawn" : "won";
}

/** Whether this browser's entry disagrees with a result that an organiser has given. @param {string} table @param {number[] | null} places @param {number} seat */
export function isOutdated(table, places, seat) {
  const { result } = entryOf(table) ?? {};
  if (!places) return result !== undefined;
  const isDrawn = places.filter((place) => place === 1).length > 1;
  return result !== ownResult({ places, seat, winner: isDrawn ? null : seat });
}

/** @param {string} table @param {TableView} view of the finished game */
export function hadHelp(table, { game, seat, room }) {
  // Seeing the deal again afterwards takes nothing from a result, and a stage is there to be played again.
  const known =
    entryOf(table)?.assisted ??
    (room.origin.kind !== "stage" &&
      (storedTable(table).repeated || isKnownDeal(game, room.deal, table)));
  return room.assisted || Boolean(room.seats[(seat ?? 0) - 1]?.bot) || known;
}

/** Only an organiser changes a result that has been noted. @param {GameInfo} game @param {string} table @param {TableView} view @param {number} at */
function note(game, table, view, at) {
  const { origin, deal, overruled } = view.room;
  const { tokens, over } = storedTable(table);
  noteDeal(view.game, deal, table);
  if (!view.over || view.seat === null || origin.kind === "puzzle") return;
  // A finished record that was only opened was not played here.
  const wasOnlyOpened = origin.kind === "record" && over !== false;
  const noted = entryOf(table);
  if (wasOnlyOpened || (noted && !overruled)) return;
  const others = history().filter((entry) => entry.table !== table);
  if (wasCalledOff(view)) return void stored.history.set(others);
  const [level, assisted] = [strongestLevel(game, view), hadHelp(table, view)];
  const counts = !whyUnrated(game, view, assisted);
  /** @type {Entry} */
  const entry = {
    table,
    game: view.game,
    at: noted?.at ?? at,
    against: strongestOpponent(view),
    level: level || undefined,
    rival: (counts && game.levels[level - 1]?.rating) || 0,
    result: tokens.length > 1 ? "shared" : ownResult(view),
    assisted,
    moves: view.decisions,
    ...(origin.kind === "daily" && {
      day: origin.day,
      standing: Math.max(view.scene.players[view.seat - 1]?.standing ?? 0, 0),
    }),
  };
  stored.history.set(merged([...others, entry]));
}

/** Notes a game that ended while the player was away. @param {string} table @param {Summary} summary */
export async function catchUp(table, summary) {
  if (entryOf(table) && !summary.overruled) return;
  /** @type {TableView} */
  const view = await api(`/tables/${table}`, {
    token: storedTable(table).tokens[0],
  });
  note(await gameInfo(view.game), table, view, summary.moved_at);
}

/** @type {Feature} */
export function keepHistory({ game, store }) {
  const { over, moved_at: endedAt } = store.summary;
  if (!over && store.tokens.size) store.save({ over });
  store.on("view", (view) =>
    note(game, store.id, view, over ? endedAt : Date.now()),
  );
}
