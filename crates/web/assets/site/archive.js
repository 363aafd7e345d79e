// The routes that only the static site has, for taking games out of a browser and putting them in.
/** @import { Change, Revision } from "./database.js" */
/** @import { Store } from "./store.js" */
import { t } from "../lib/messages.js";
import { is_sound as isSound } from "./bindings.js";
import { addRevisions, deleteTables, tablesOpenedBefore } from "./database.js";
import { changesOf } from "./store.js";

/** @typedef {[status: number, text: string]} Answer */
/** @typedef {{ table: string, tokens: string[], revisions: Revision[] }} Archived */

const WEEK = 7 * 86_400_000;

/** @param {unknown} value @returns {Answer} */
const answer = (value) => [200, JSON.stringify(value)];

/** @param {number} status @param {string} error @returns {Answer} */
export const refusal = (status, error) => [status, JSON.stringify({ error })];

/** @param {Revision | undefined} a @param {Revision} b */
const isSame = (a, b) => a?.at === b.at && a.changes === b.changes;

/** The revisions of each table. @param {Store} store @param {string[]} tables */
async function read(store, tables) {
  const all = [];
  for (const table of tables) all.push(await store.read(table));
  return answer(all);
}

/**
 * Adds all of the tables or none, and answers with those that have gained by it. A game that has gone another way
 * here stays as it is.
 * @param {Store} store
 * @param {Archived[]} tables
 */
async function add(store, tables) {
  /** @type {Change[][]} */
  const changes = [];
  for (const { table, tokens, revisions } of tables) {
    if (!isSound(JSON.stringify(revisions), tokens))
      return refusal(422, t("site-damaged", { table }));
    const held = await store.read(table);
    if (held.every((revision) => isSame(revisions[revision.rev], revision)))
      changes.push(changesOf(table, revisions.slice(held.length)));
  }
  return addRevisions(changes.flat()).then(
    () => answer(changes.flatMap(([first]) => first?.[0] ?? [])),
    () => refusal(507, t("site-no-room")),
  );
}

/** Deletes the old tables that nothing leads to: forgotten games, solutions and practice. @param {Store} _ @param {string[]} wanted */
async function sweep(_, wanted) {
  const [old, kept] = [
    await tablesOpenedBefore(Date.now() - WEEK),
    new Set(wanted),
  ];
  await deleteTables(old.filter((table) => !kept.has(table)));
  return answer(null);
}

/** @type {Map<string, (store: Store, body: never) => Promise<Answer>>} */
export const ARCHIVE = new Map(
  Object.entries({
    "/archive/read": read,
    "/archive/add": add,
    "/archive/sweep": sweep,
  }),
);
