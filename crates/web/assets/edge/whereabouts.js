// On the edge, a table is either this browser's own or on the network.
import { send } from "../site/to-worker.js";

const NOT_HERE = 404;
/** @type {Map<string, boolean>} */
const known = new Map();

/** @param {string} table */
export async function isOnTheNetwork(table) {
  if (!known.has(table)) {
    const { status } = await send(`/tables/${table}/summary`, {
      method: "GET",
    });
    known.set(table, status === NOT_HERE);
  }
  return known.get(table);
}

/** For a table that has been asked about. @param {string} table */
export const wasOnTheNetwork = (table) => Boolean(known.get(table));
