// The player's games follow their key from one browser to another.
/** @import { Summary } from "/protocol" */
import { ApiError } from "../lib/api.js";
import { storePlayer, storedPlayer } from "../lib/player.js";
import {
  keepTokens,
  storeTable,
  storedTable,
  storedTableIds,
} from "../lib/tables.js";
import { catchUp } from "../progress/history.js";
import { asPlayer, ownAccount } from "./identity.js";

const AT_ONCE = 8;

/** @param {string[]} ids @param {(id: string) => Promise<unknown>} work */
async function forEach(ids, work) {
  /** A table that refuses is passed over. @param {unknown} error */
  function passOver(error) {
    if (!(error instanceof ApiError && [401, 404, 409].includes(error.status)))
      throw error;
  }
  for (let start = 0; start < ids.length; start += AT_ONCE)
    await Promise.all(
      ids.slice(start, start + AT_ONCE).map((id) => work(id).catch(passOver)),
    );
}

/** Adds to this browser's games and history those that the player has played elsewhere. */
export async function fetchGames() {
  const account = storedPlayer() && (await ownAccount());
  const player = storedPlayer();
  if (!account || !player) return;
  const isNew = (/** @type {string} */ id) =>
    !player.synced?.includes(id) && !storedTable(id).tokens.length;
  await forEach(account.tables.filter(isNew), async (id) => {
    /** @type {Summary} */
    const summary = await asPlayer(`/tables/${id}/summary`);
    keepTokens(id, [player.key]);
    if (summary.over) await catchUp(id, summary);
    storeTable(id, { over: summary.over });
  });
  if (storedPlayer()?.key === player.key)
    storePlayer({ ...player, synced: account.tables });
}

/** This browser's tables with one seat that the player does not hold. @param {string[]} held */
export const adoptable = (held) =>
  storedTableIds().filter((id) => {
    const { tokens, puzzle } = storedTable(id);
    return (
      tokens.length === 1 &&
      tokens[0] !== storedPlayer()?.key &&
      !puzzle &&
      !held.includes(id)
    );
  });

/** @param {string[]} tables */
export const adopt = (tables) =>
  forEach(tables, (table) =>
    asPlayer("/me/seats", {
      body: { table, token: storedTable(table).tokens[0] },
    }),
  );
