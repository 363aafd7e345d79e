// The revisions of tables: those in the database, and after them any that it has refused.
/** @import { Change, Revision } from "./database.js" */
import { t } from "../lib/messages.js";
import { addRevisions, isConflict, readRevisions } from "./database.js";

export class Store {
  /** @type {Map<string, Revision[]>} */
  #kept = new Map();
  #unkept;
  #onUnkept;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Map<string, Revision[]>} unkept as an earlier page of this tab left them
   * @param {(table: string, revisions: Revision[]) => void} onUnkept
   */
  constructor(unkept, onUnkept) {
    this.#unkept = unkept;
    this.#onUnkept = onUnkept;
  }

  /** Every use of the store waits for the one before it. @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** All of a table's, with what other tabs have added. It throws if it cannot tell whether there are any. @param {string} table */
  async read(table) {
    const kept = this.#kept.get(table) ?? [];
    const added = await readRevisions(table, kept.length).catch(() => {
      if (kept.length || this.#unkept.has(table)) return [];
      throw new Error(t("site-cannot-read"));
    });
    const stored = kept.concat(added);
    this.#kept.set(table, stored);
    // Another tab has played on, and its moves are the ones that will last.
    if ((this.#unkept.get(table)?.[0]?.rev ?? Infinity) < stored.length)
      this.#setUnkept(table, []);
    return stored.concat(this.#unkept.get(table) ?? []);
  }

  /** False if another tab got there first. What was refused before is tried again. @param {Change[]} changes */
  async add(changes) {
    const tables = [...new Set(changes.map(([table]) => table))];
    const owed = new Map(tables.map((id) => [id, this.#unkept.get(id) ?? []]));
    for (const [table, revision] of changes)
      owed.set(table, [...(owed.get(table) ?? []), revision]);
    try {
      await addRevisions(
        [...owed].flatMap(([table, revisions]) => changesOf(table, revisions)),
      );
      for (const table of tables) this.#setUnkept(table, []);
    } catch (error) {
      if (isConflict(error)) return false;
      for (const [table, revisions] of owed) this.#setUnkept(table, revisions);
    }
    return true;
  }

  /** @param {string} table @param {Revision[]} revisions */
  #setUnkept(table, revisions) {
    if (revisions.length) this.#unkept.set(table, revisions);
    else if (!this.#unkept.delete(table)) return;
    this.#onUnkept(table, revisions);
  }
}

/** @param {string} table @param {Revision[]} revisions @returns {Change[]} */
export const changesOf = (table, revisions) =>
  revisions.map((revision) => [table, revision]);
