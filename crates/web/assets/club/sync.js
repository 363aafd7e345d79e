// The player's games follow their key from one browser to another.
/** @import { Profile, Summary } from "/protocol" */
import { ApiError } from "../lib/api.js";
import { playersKey, storePlayer, storedPlayer } from "../lib/player.js";
import {
  keepTokens,
  storeTable,
  storedTable,
  storedTableIds,
} from "../lib/tables.js";
import { catchUp, isOutdated } from "../progress/history.js";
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
  const account = await ownAccount();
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
  await fetchRulings(player.player);
  const latest = storedPlayer();
  if (latest?.key === player.key)
    storePlayer({ ...latest, synced: account.tables });
}

/** An organiser may have changed a result after this browser noted it. @param {string} player */
async function fetchRulings(player) {
  /** @type {Profile} */
  const { games } = await asPlayer(`/players/${player}`);
  const outdated = games.flatMap(({ table, seats, places, corrected }) => {
    const seat = 1 + seats.findIndex((who) => who.player === player);
    const isRuledOn = table && (corrected || !places);
    return isRuledOn && isOutdated(table, places, seat) ? [table] : [];
  });
  await forEach(outdated, async (id) => {
    keepTokens(id, [playersKey() ?? null]);
    await catchUp(id, await asPlayer(`/tables/${id}/summary`));
  });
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
