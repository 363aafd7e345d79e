// The rooms, as WebAssembly. `crates/wasm` is the other side, and says what each command does.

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

/** @typedef {{ memory: WebAssembly.Memory, buffer: (length: number) => number, run: () => number }} Exports */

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
  #module;
  #host;
  /** @type {Exports | undefined} */
  #exports;
  /** The last revision that each room in memory has. @type {Map<string, Revision>} */
  #latest = new Map();

  /** @param {WebAssembly.Module} module @param {(done: number, of: number) => void} [onProgress] */
  constructor(module, onProgress = () => {}) {
    this.#module = module;
    this.#host = {
      random_word: () => crypto.getRandomValues(new Uint32Array(1))[0],
      report_progress: onProgress,
    };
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
      // After a panic nothing in its memory can be trusted, and the revisions have all that matters.
      this.#exports = undefined;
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
    const { memory, buffer, run } = (this.#exports ??= /** @type {Exports} */ (
      new WebAssembly.Instance(this.#module, { host: this.#host }).exports
    ));
    /** Growing replaces the memory's buffer, so the address is asked for first. @param {number} length */
    function bytes(length) {
      const start = buffer(length);
      return new Uint8Array(memory.buffer, start, length);
    }
    const head = encoder.encode(
      `${JSON.stringify({ ...command, now: Date.now() })}\n`,
    );
    const tail = typeof body === "string" ? encoder.encode(body) : body;
    const input = bytes(head.length + tail.length);
    input.set(head);
    input.set(tail, head.length);

    const output = bytes(run());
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
