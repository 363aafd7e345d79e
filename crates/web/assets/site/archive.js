// The routes that only the static site has, for taking games out of a browser and putting them in.
/** @import { Change, Outcome, Revision } from "./engine.js" */
/** @import { Rooms } from "./rooms.js" */
import { addRevisions, deleteTables, tablesOpenedBefore } from "./database.js";
import { Engine, isSame, refusal } from "./engine.js";
import { answer } from "./rooms.js";
import { changesOf } from "./store.js";

/** @typedef {{ table: string, tokens: string[], revisions: Revision[] }} Archived */

const WEEK = 7 * 86_400_000;

/** The revisions of each table. @param {Rooms} rooms @param {string[]} tables */
async function read({ store }, tables) {
  const all = [];
  for (const table of tables) all.push(await store.read(table));
  return answer(all);
}

/** Whether the rules accept a table's revisions, and its tokens are its own. @param {Engine} engine @param {Archived} archived */
function isSound(engine, { tokens, revisions }) {
  // Under one id, each takes the place of the last in memory.
  const table = "checked";
  const path = `/tables/${table}/summary`;
  return [undefined, ...tokens].every(
    (token) =>
      engine.run(
        { kind: "request", method: "GET", path, table, token },
        revisions,
      ).status === 200,
  );
}

/**
 * Adds all of the tables or none, and answers with those that have gained by it. A game that has gone another way
 * here stays as it is.
 * @param {Rooms} rooms
 * @param {Archived[]} tables
 */
async function add({ module, store }, tables) {
  /** @type {Change[][]} */
  const changes = [];
  const engine = new Engine(module);
  for (const archived of tables) {
    const { table, revisions } = archived;
    if (!isSound(engine, archived))
      return refusal(422, `the game "${table}" in this file is damaged`);
    const held = await store.read(table);
    if (held.every((revision) => isSame(revisions[revision.rev], revision)))
      changes.push(changesOf(table, revisions.slice(held.length)));
  }
  return addRevisions(changes.flat()).then(
    () => answer(changes.flatMap(([first]) => first?.[0] ?? [])),
    () => refusal(507, "this browser has no room to store it"),
  );
}

/** Deletes the old tables that nothing leads to: forgotten games, solutions and practice. @param {Rooms} _ @param {string[]} wanted */
async function sweep(_, wanted) {
  const [old, kept] = [
    await tablesOpenedBefore(Date.now() - WEEK),
    new Set(wanted),
  ];
  await deleteTables(old.filter((table) => !kept.has(table)));
  return answer(null);
}

/** @type {Map<string, (rooms: Rooms, body: never) => Promise<Outcome>>} */
export const ARCHIVE = new Map(
  Object.entries({
    "/archive/read": read,
    "/archive/add": add,
    "/archive/sweep": sweep,
  }),
);
