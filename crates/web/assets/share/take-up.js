// A record that comes from a link or a board, and not from a table of this browser's.
/** @import { Created } from "/protocol" */
import { api } from "../lib/api.js";
import { noteDeal } from "../lib/deals.js";
import { keepTokens } from "../lib/tables.js";

/** No view tells the deal of a game that is not over. @param {string} record @param {string} table where it has been seen */
export function noteDealOf(record, table) {
  const header = (/** @type {string} */ name) =>
    record.match(`(?:^|\n)${name}: (.+)`)?.[1];
  noteDeal(header("game") ?? "", header("deal"), table);
}

/** Opens a table to play on at, and keeps its seat. @param {Blob} record @param {URLSearchParams} query `bot`, and perhaps `seat` and `at` */
export async function takeUp(record, query) {
  /** @type {Created} */
  const { table, tokens } = await api(`/records?${query}`, { body: record });
  noteDealOf(await record.text(), table);
  keepTokens(table, tokens);
  return table;
}
