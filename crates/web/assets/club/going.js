// Taking a player to a table that the server has arranged for them.
import { goTo } from "../lib/address.js";
import { stayAwake } from "../lib/awake.js";
import { stored } from "../lib/storage.js";
import { asPlayer } from "./identity.js";

/** Whether this tab has left the lobby for a game with a bot, and keeps its offer meanwhile. */
export const isWaiting = () => stored.keepsOffer.get();

/** @param {boolean} waiting */
export const setWaiting = (waiting) => stored.keepsOffer.set(waiting);

export const withdraw = () => asPlayer("/lobby/offers", { method: "DELETE" });

/** A phone that sleeps misses its call. @returns {(isWaiting: boolean) => void} */
export function awakeWhile() {
  /** @type {(() => void) | undefined} */
  let stop;
  return (isWanted) => {
    if (!isWanted) stop?.();
    stop = isWanted ? (stop ?? stayAwake()) : undefined;
  };
}

/** Only once for each table, so that the player can leave it to look at the standings. @param {string} table */
export function sendTo(table) {
  if (stored.sentTo.get() === table) return false;
  stored.sentTo.set(table);
  goTo(`/table/${table}`);
  return true;
}

/** For a table of the lobby. @param {string} table */
export async function meetAt(table) {
  setWaiting(false);
  // The table waits, whether or not the lobby hears that it has been found.
  await withdraw().catch(() => {});
  return sendTo(table);
}
