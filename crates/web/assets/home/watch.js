// Keeps up with the tables that the first page may have to list.
/** @import { GameInfo, Summary } from "/protocol" */
import { ApiError, gameInfo } from "../lib/api.js";
import { findSeats } from "../lib/seats.js";
import { follow } from "../lib/socket.js";
import {
  carryTokens,
  forget,
  storeTable,
  storedTable,
  storedTableIds,
} from "../lib/tables.js";
import { catchUp, history } from "../progress/history.js";

/** How long after a game between people a request for a rematch is looked for. */
const REMATCH_WINDOW = 7 * 86_400_000;
/** A socket follows 100 topics, and a player's calls are one. Further tables are asked about when the reader comes back to the page. */
const MAX_FOLLOWED = 99;
const SHOW_WHAT_IS_KNOWN = 1500;
const [NO_SEAT, GONE, TOO_MANY] = [401, 404, 429];

/**
 * @typedef {object} Watched
 * @property {string} id
 * @property {GameInfo} game
 * @property {Summary} summary
 * @property {Map<number, string>} tokens by seat
 */

function candidates() {
  const recent = history()
    .filter(
      ({ against, result }) => against === "people" && result !== "shared",
    )
    .filter(({ at }) => Date.now() - at < REMATCH_WINDOW)
    .map(({ table }) => table);
  return storedTableIds().filter((id) => {
    const { over, puzzle, rematched } = storedTable(id);
    return !puzzle && (!over || (recent.includes(id) && !rematched));
  });
}

export class Watch {
  /** @type {Map<string, Watched>} */
  #known = new Map();
  /** @type {Map<string, ReturnType<typeof follow>>} */
  #followed = new Map();
  /** The tables whose news is not getting through. @type {Set<string>} */
  #unheard = new Set();
  /** Why the host last would not say, if it gave a reason. @type {ApiError | undefined} */
  refusal;
  /** One step at a time, so that an old answer never follows a newer one. */
  #steps = Promise.resolve();
  #changed;
  #isStopped = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The latest that is known of each. */
  get tables() {
    return candidates().flatMap((id) =>
      storedTable(id).tokens.length ? (this.#known.get(id) ?? []) : [],
    );
  }

  get isOutOfDate() {
    return candidates().some((id) => this.#unheard.has(id));
  }

  /** Asks about every table that the browser holds, which another tab may have changed. */
  refresh() {
    return this.#step(async () => {
      this.refusal = undefined;
      // A host that is silent must not hold back the other tables.
      const meanwhile = setInterval(
        () => this.#isStopped || this.#changed(),
        SHOW_WHAT_IS_KNOWN,
      );
      await Promise.all(candidates().map((id) => this.#ask(id)));
      clearInterval(meanwhile);
    });
  }

  stop() {
    this.#isStopped = true;
    for (const { stop } of this.#followed.values()) stop();
    this.#followed.clear();
  }

  /** @param {() => unknown} work */
  #step(work) {
    return (this.#steps = this.#steps
      .then(() => this.#isStopped || work())
      .then(() => {
        if (this.#isStopped) return;
        this.#followCandidates();
        this.#changed();
      })
      .catch(reportError));
  }

  /** @param {string} id */
  async #ask(id) {
    try {
      const before = this.#tokenAt(id);
      const { tokens, summary } = await findSeats(id);
      await this.#take(id, tokens, summary);
      if (this.#tokenAt(id) !== before) this.#followed.get(id)?.renew();
    } catch (error) {
      const refusal = error instanceof ApiError ? error : undefined;
      if (refusal?.status === GONE) return forget(id);
      if (refusal?.status === TOO_MANY) this.refusal = refusal;
      this.#unheard.add(id);
    }
  }

  /** @param {string} id @param {Map<number, string>} tokens @param {Summary} summary */
  async #take(id, tokens, summary) {
    const { over, next_table: next } = summary;
    if (over && tokens.size) await catchUp(id, summary);
    // A request for a seat that was never granted.
    if (over && !storedTable(id).tokens.length) forget(id);
    const game = await gameInfo(summary.game);
    this.#known.set(id, { id, game, summary, tokens });
    this.#unheard.delete(id);
    if (next && tokens.size && !storedTable(id).rematched) {
      carryTokens(id, next, tokens.values());
      storeTable(id, { rematched: true });
      await this.#ask(next);
    }
  }

  /** A summary is enough, unless the browser's seats may have changed. @param {string} id @param {Summary} summary */
  #takePushed(id, summary) {
    const known = this.#known.get(id);
    if (JSON.stringify(summary) === JSON.stringify(known?.summary))
      return this.#unheard.delete(id);
    return known?.tokens.size && known.summary.seat === summary.seat
      ? this.#take(id, known.tokens, summary).catch(() => this.#unheard.add(id))
      : this.#ask(id);
  }

  /** @param {string} id */
  #tokenAt(id) {
    const known = this.#known.get(id);
    return known?.tokens.get(known.summary.seat ?? 0);
  }

  #followCandidates() {
    const wanted = candidates().slice(0, MAX_FOLLOWED);
    for (const [id, { stop }] of this.#followed)
      if (!wanted.includes(id) && this.#followed.delete(id)) stop();
    for (const id of wanted) if (!this.#followed.has(id)) this.#follow(id);
  }

  /** @param {string} id */
  #follow(id) {
    const following = follow({
      topic: () => ({ topic: "summary", table: id, token: this.#tokenAt(id) }),
      push: (push) =>
        push.type === "summary" &&
        this.#step(() => this.#takePushed(id, push.summary)),
      dropped: () => this.#step(() => this.#unheard.add(id)),
      refused: ({ status }) =>
        this.#step(() => {
          // A table that has lost its seat is followed again as a spectator would.
          if (status === NO_SEAT && this.#known.delete(id))
            this.#followed.delete(id);
          return this.#ask(id);
        }),
    });
    this.#followed.set(id, following);
  }
}
