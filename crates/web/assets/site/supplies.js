// What the WebAssembly needs of the browser: storage, sleep and other threads. `crates/wasm` is the other side.
/** @import { Change } from "./database.js" */
/** @import { Store } from "./store.js" */
/** @import { WantedParts } from "./wanted.js" */
import { ofJob, ofTable } from "./needs.js";
import { think } from "./thinkers.js";

/**
 * Something under way, which can be given up.
 * @template T
 * @typedef {{ done: Promise<T>, stop: () => void }} Errand
 */

/** A longer timer would go off at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** The other side takes a failure in words. @param {Error} error */
const inWords = (error) => Promise.reject(error.message);

/** @param {Store} store @param {WantedParts} wanted @param {(table: string) => void} onStored */
export const supplies = (store, wanted, onStored) => ({
  /** A table's revisions from `first` on, as JSON, once its game is here. @param {string} table @param {number} first */
  read: (table, first) =>
    store
      .inTurn(() => store.read(table))
      .then(async (all) => {
        await wanted.get(ofTable(all));
        return JSON.stringify(all.slice(first));
      }, inWords),

  /** False if another tab got there first. @param {string} json */
  async add(json) {
    /** @type {Change[]} */
    const changes = JSON.parse(json);
    const isStored = await store.inTurn(() => store.add(changes));
    if (isStored) for (const [table] of changes) onStored(table);
    return isStored;
  },

  /** @param {number} milliseconds @returns {Errand<unknown>} */
  sleep(milliseconds) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const done = new Promise((wake) => {
      timer = setTimeout(wake, Math.min(milliseconds, LONGEST_TIMER));
    });
    return { done, stop: () => clearTimeout(timer) };
  },

  /**
   * @param {string} order
   * @param {string} table empty if the order is about none
   * @param {number} count of the table's revisions that it is about
   * @param {(done: number, of: number) => void} onProgress
   * @returns {Errand<string>}
   */
  think(order, table, count, onProgress) {
    const stop = new AbortController();
    const done = store
      .inTurn(async () => (table ? store.read(table) : []))
      .then(async (all) => {
        const parts = await wanted.get(ofJob(order, all));
        const revisions = JSON.stringify(all.slice(0, count));
        return think({ order, revisions, parts }, stop.signal, onProgress);
      })
      .catch(inWords);
    return { done, stop: () => stop.abort() };
  },
});
