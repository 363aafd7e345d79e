// The rooms, as WebAssembly. `crates/wasm` is the other side, and says what each command does.
import { Rooms, initSync } from "./bindings.js";

/** @typedef {{ rev: number, at: number, finished: boolean, changes: string }} Revision */
/** @typedef {[table: string, Revision]} Change */

/**
 * @typedef {object} Command
 * @property {"restore" | "request" | "attend" | "next_task" | "tick" | "think" | "is_open" | "decide"} kind
 * @property {string} [table]
 * @property {string} [token]
 * @property {string} [method]
 * @property {string} [path]
 * @property {string} [query]
 * @property {boolean} [may_think]
 * @property {Uint8Array | string} [body]
 */

/**
 * @typedef {object} Outcome
 * @property {number} status
 * @property {string} body
 * @property {Change[]} changes to be stored before the body is passed on
 * @property {{ polled_as: string | null } | null} [slow] the command must go to a thinker
 */

const NEWLINE = 10;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @param {number} status @param {string} error @returns {Outcome} */
export const refusal = (status, error) => ({
  status,
  body: JSON.stringify({ error }),
  changes: [],
});

/** @param {Revision | undefined} a @param {Revision} b */
export const isSame = (a, b) => a?.at === b.at && a.changes === b.changes;

export class Engine {
  #rooms;
  /** The last revision that each room in memory has. @type {Map<string, Revision>} */
  #latest = new Map();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    initSync({ module });
    this.#rooms = new Rooms();
  }

  /** @param {Command} command @param {Revision[]} [revisions] all of its table's @returns {Outcome} */
  run(command, revisions = []) {
    try {
      const outcome =
        this.#restore(command.table ?? "", revisions) ?? this.#call(command);
      for (const [table, revision] of outcome.changes)
        this.#latest.set(table, revision);
      return outcome;
    } catch (error) {
      // After a panic no room in memory can be trusted, and the revisions have all that matters.
      this.#rooms = new Rooms();
      this.#latest.clear();
      return refusal(500, `Cardfray has failed at this (${error})`);
    }
  }

  /** Brings a room up to date, or returns why it cannot be. @param {string} table @param {Revision[]} revisions */
  #restore(table, revisions) {
    const held = this.#latest.get(table);
    const from = held && isSame(revisions[held.rev], held) ? held.rev + 1 : 0;
    const last = revisions.at(-1);
    if (!last || from === revisions.length) return undefined;
    this.#latest.delete(table);
    const body = JSON.stringify(revisions.slice(from));
    const outcome = this.#call({ kind: "restore", table, body });
    if (outcome.status !== 200) return outcome;
    this.#latest.set(table, last);
    return undefined;
  }

  /** @param {Command} command @returns {Outcome} */
  #call({ body = "", ...command }) {
    const output = this.#rooms.run(
      JSON.stringify({ ...command, now: Date.now() }),
      typeof body === "string" ? encoder.encode(body) : body,
    );
    const split = output.indexOf(NEWLINE);
    const { reply, changes } = JSON.parse(
      decoder.decode(output.subarray(0, split)),
    );
    return {
      ...reply,
      changes,
      body: decoder.decode(output.subarray(split + 1)),
    };
  }
}
