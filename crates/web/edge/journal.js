// A table's revisions, in its object's SQLite. An object that was only asked about stores nothing.
/** @import { Spent } from "./allowance.js" */
/** @typedef {{ rev: number, at: number, finished: boolean, changes: string }} Revision */

/** What an object's database takes before it holds anything, and a row besides its text. */
const [EMPTY_BYTES, ROW_BYTES] = [20_000, 30];

export class Journal {
  #storage;
  #spend;

  /** @param {DurableObjectStorage} storage @param {(spent: Spent) => void} spend */
  constructor(storage, spend) {
    this.#storage = storage;
    this.#spend = spend;
    /** Empty if there is none. */
    this.table = /** @type {string} */ (storage.kv.get("table") ?? "");
  }

  /** @param {string} table @param {Revision} first */
  begin(table, first) {
    if (this.table) return false;
    this.#storage.sql.exec(
      "CREATE TABLE journal (rev INTEGER PRIMARY KEY, at INTEGER, finished INTEGER, changes TEXT)",
    );
    this.#storage.kv.put("table", (this.table = table));
    this.#spend({ written: 5, bytes: EMPTY_BYTES });
    return this.add(first);
  }

  /** Nothing leaves the object until this is on disk. @param {Revision} revision */
  add({ rev, at, finished, changes }) {
    this.#spend({ written: 1, bytes: ROW_BYTES + changes.length });
    const insert = "INSERT OR IGNORE INTO journal VALUES (?, ?, ?, ?)";
    return (
      this.#storage.sql.exec(insert, rev, at, Number(finished), changes)
        .rowsWritten > 0
    );
  }

  /** @returns {Revision[]} */
  read(first = 0) {
    if (!this.table) return [];
    const rows = this.#storage.sql
      .exec("SELECT * FROM journal WHERE rev >= ? ORDER BY rev", first)
      .toArray();
    this.#spend({ read: rows.length + 1 });
    return rows.map(
      (row) =>
        /** @type {Revision} */ ({ ...row, finished: Boolean(row.finished) }),
    );
  }

  get changedAt() {
    const last = "SELECT at FROM journal ORDER BY rev DESC LIMIT 1";
    return this.table ? Number(this.#storage.sql.exec(last).one().at) : 0;
  }
}
