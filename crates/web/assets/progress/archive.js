// The games themselves, for an export of the static site. A server keeps its own.
/** @import { Revision } from "../site/engine.js" */
/** @import { Archived } from "../site/archive.js" */
import { api } from "../lib/api.js";
import {
  keepTokens,
  storeTable,
  storedTable,
  storedTableIds,
} from "../lib/tables.js";
import { history } from "./history.js";

/** @typedef {Archived & { puzzle?: "open" | "solved" | "failed" }} Carried */

/** Every table that this browser has a way to. */
export const heldTables = () => [
  ...new Set([...storedTableIds(), ...history().map(({ table }) => table)]),
];

/** @returns {Promise<Carried[]>} */
export async function packTables() {
  const tables = heldTables();
  /** @type {Revision[][]} */
  const all = await api("/archive/read", { body: tables });
  return tables.flatMap((table, index) => {
    const [{ tokens, puzzle }, revisions] = [storedTable(table), all[index]];
    return revisions?.length ? { table, tokens, puzzle, revisions } : [];
  });
}

/**
 * Stores the games, or throws if one is damaged. Nothing leads to them until the function that it returns is called,
 * which counts the unfinished ones that are new or further on.
 * @param {Carried[]} tables
 */
export async function unpackTables(tables) {
  /** @type {string[]} */
  const grown = await api("/archive/add", { body: tables });
  return () => {
    let unfinished = 0;
    for (const { table, tokens, puzzle, revisions } of tables) {
      if (!grown.includes(table) && storedTable(table).tokens.length) continue;
      const over = revisions.at(-1)?.finished;
      if (!tokens.length) continue;
      keepTokens(table, tokens);
      storeTable(table, { puzzle, over });
      if (!over && !puzzle) unfinished++;
    }
    return unfinished;
  };
}
