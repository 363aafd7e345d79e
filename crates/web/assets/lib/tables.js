// The tables at which this browser holds seats.
/** @import { StoredTable } from "./storage.js" */
/** @import { Created, NewTable, View } from "/protocol" */
import { goTo } from "./address.js";
import { ApiError, api } from "./api.js";
import { noteDeal } from "./deals.js";
import { t } from "./messages.js";
import { playersKey } from "./player.js";
import { settings } from "./settings.js";
import { stored } from "./storage.js";

/** Stands for the player's key among a table's tokens, so that the key is stored once, and can be replaced. */
const PLAYER = "player";
const NO_PLAYER = 401;

/** @param {string} id @returns {StoredTable} */
export function storedTable(id) {
  /** @type {StoredTable} */
  const table = { tokens: [], shown: {}, ...stored.table.of(id).get() };
  const tokens = table.tokens.flatMap((token) =>
    token === PLAYER ? (playersKey() ?? []) : token,
  );
  return { ...table, tokens };
}

/** @param {string} id @param {Partial<StoredTable>} change */
export function storeTable(id, change) {
  const table = { ...storedTable(id), ...change };
  const tokens = table.tokens.map((token) =>
    token === playersKey() ? PLAYER : token,
  );
  return stored.table.of(id).set({ ...table, tokens });
}

/** @param {string} id */
export const forget = (id) => stored.table.of(id).remove();

export const storedTableIds = () => stored.table.ids();

/** Whether the table will be forgotten when the tab is closed. @param {string} id */
export const isKeptForTabOnly = (id) => stored.table.of(id).isInTabOnly();

/** Adds to a table's tokens, and never replaces one. @param {string} id @param {(string | null)[]} tokens */
export function keepTokens(id, tokens) {
  const all = [...storedTable(id).tokens, ...tokens];
  storeTable(id, {
    tokens: [...new Set(all.filter((token) => token !== null))],
  });
}

/** Takes a table's tokens on to its rematch, unless this browser sits there already. @param {string} id @param {string} next @param {Iterable<string>} tokens */
export function carryTokens(id, next, tokens) {
  if (storedTable(next).tokens.length) return;
  keepTokens(next, [...tokens]);
  // The chat goes there too.
  storeTable(next, { chatRead: storedTable(id).chatRead });
}

/** Keeps a table's tokens, and goes to it. @param {Pick<Created, "table" | "tokens">} created */
export function sitDown({ table, tokens }) {
  keepTokens(table, tokens);
  goTo(`/table/${table}`);
}

/** Opens a new table, and goes to it. @param {NewTable} table @param {Partial<StoredTable>} [kept] */
export async function openTable(table, kept = {}) {
  const body = {
    stops: { brisk: true, ...settings.stops },
    countdown: true,
    ...table,
  };
  const token = table.puzzle === undefined ? playersKey() : undefined;
  /** @type {Created} */
  const created = await api("/tables", { body, token }).catch((error) => {
    // A key that has been replaced elsewhere stops nobody from playing.
    if (error instanceof ApiError && error.status === NO_PLAYER && !table.rated)
      return api("/tables", { body });
    throw error;
  });
  /** Only a view says whether these house rules make a game in real time. @type {View | undefined} */
  const shared =
    created.tokens.filter(Boolean).length > 1
      ? await api(`/tables/${created.table}`)
      : undefined;
  if (shared?.timing) throw new Error(t("general-real-time-shared"));
  noteDeal(table.game, table.deal, created.table);
  storeTable(created.table, { game: table.game, ...kept });
  sitDown(created);
}
