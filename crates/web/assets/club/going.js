// Taking a player to a table that the server has arranged for them.
import { goTo } from "../lib/address.js";
import { load, saveForTab } from "../lib/storage.js";
import { asPlayer } from "./identity.js";

const WAITING = "waiting";
const SENT = "sent-to";

/** Whether this tab has left the lobby for a game with a bot, and keeps its offer meanwhile. */
export const isWaiting = () => load(WAITING, false);

/** @param {boolean} waiting */
export const setWaiting = (waiting) => saveForTab(WAITING, waiting);

export const withdraw = () => asPlayer("/lobby/offers", { method: "DELETE" });

/** Only once for each table, so that the player can leave it to look at the standings. @param {string} table */
export function sendTo(table) {
  if (load(SENT, "") === table) return false;
  saveForTab(SENT, table);
  goTo(`/table/${table}`);
  return true;
}

/** For a table of the lobby. @param {string} table */
export async function meetAt(table) {
  setWaiting(false);
  await withdraw();
  return sendTo(table);
}
