// Becoming a player, and looking after the key.
/** @import { Account, KeptKey, PlayerKey } from "/protocol" */
/** @import { Call } from "../lib/api.js" */
import { ApiError, api } from "../lib/api.js";
import { playersKey, storePlayer, storedPlayer } from "../lib/player.js";
import { randomToken } from "../lib/random.js";
import { changeSettings } from "../lib/settings.js";
import { checkSocket } from "../lib/socket.js";
import { stored } from "../lib/storage.js";
import { forget, storedTable, storedTableIds } from "../lib/tables.js";

const NO_PLAYER = 401;

/**
 * A request with the player's key.
 * @template Answer
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<Answer>}
 */
export const asPlayer = (path, call) =>
  api(path, { token: playersKey(), ...call });

/** Nothing, if the key is no player's. @param {string} key @returns {Promise<Account | undefined>} */
export const accountOf = (key) =>
  /** @type {Promise<Account>} */ (api("/me", { token: key })).catch(
    (error) => {
      if (error instanceof ApiError && error.status === NO_PLAYER)
        return undefined;
      throw error;
    },
  );

/** @param {PlayerKey} given */
export function signIn({ player, key }) {
  if (storedPlayer()?.player !== player) signOut();
  storePlayer({ ...storedPlayer(), player, key });
  stored.pendingKey.remove();
  checkSocket();
}

/** Forgets the key, and the tables that it alone held. */
export function signOut() {
  const key = playersKey();
  if (key)
    for (const id of storedTableIds())
      if (String(storedTable(id).tokens) === key) forget(id);
  storePlayer(null);
  checkSocket();
}

/** The key in the server's cookie, which outlasts this browser's storage. */
async function recalledKey() {
  /** @type {KeptKey} */
  const { key } = await api("/me/cookie");
  return key;
}

/** The player's account. A key that no longer works is forgotten. */
export async function ownAccount() {
  for (const source of [playersKey, stored.pendingKey.get, recalledKey]) {
    const key = await source();
    const account = key && (await accountOf(key));
    if (!account) continue;
    if (key !== playersKey()) signIn({ player: account.player, key });
    // It may have been changed on another device, or removed by the host.
    if (storedPlayer()?.name !== account.name) noteName(account.name);
    return account;
  }
  signOut();
  return undefined;
}

/** The key is stored before it is sent, so that a lost answer locks nobody out. @param {string} path @param {object} body */
async function askWithNewKey(path, body) {
  const key = stored.pendingKey.get() || `key-${randomToken()}`;
  stored.pendingKey.set(key);
  signIn(await asPlayer(path, { body: { ...body, key } }));
}

/** @param {string} name */
export async function becomePlayer(name) {
  await askWithNewKey("/players", { name });
  noteName(name.trim());
}

/** The player's name is the one that every form offers, until they give another at a table. @param {string} name */
export function noteName(name) {
  const player = storedPlayer();
  if (player) storePlayer({ ...player, name });
  changeSettings({ name });
}

export async function replaceKey() {
  await askWithNewKey("/me/key", {});
  noteKeySaved(false);
}

/** @param {boolean} isSaved whether the player has its link somewhere else */
export function noteKeySaved(isSaved) {
  const player = storedPlayer();
  if (player) storePlayer({ ...player, isSaved });
}
