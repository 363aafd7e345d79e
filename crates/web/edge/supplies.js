// What the WebAssembly needs of a Durable Object. `crates/wasm/src/edge` is the other side.
/** @import { Account, Spent } from "./allowance.js" */
/** @import { Env } from "./env.js" */
/** @import { Journal, Revision } from "./journal.js" */
import { buildPushPayload } from "@block65/webcrypto-web-push";
import { account, barOf, meter, report, spend } from "./allowance.js";
import { languageFor, refusalBody, sayIn } from "./words.js";

/** A timer keeps the object awake, so a longer wait is left to its alarm. */
const LONGEST_TIMER = 3500;
const NOTICE_KEPT_FOR = 7 * 86_400;
const PATIENCE = 10_000;

export class Supplies {
  /** The client who is charged for what the object does: the last who asked anything of it. */
  payer = "";
  /** A time in which the object did not wake as it should have. @type {Account["outages"][number] | undefined} */
  overslept;
  languageFor = languageFor;
  /** @type {Set<() => void>} */
  #sleepers = new Set();
  #thinkingSince = 0;

  /** @param {Env} env @param {Journal} journal */
  constructor(env, journal) {
    this.env = env;
    this.journal = journal;
    this.standIn = env.PUSH_STAND_IN;
  }

  /** @param {Spent} spent */
  spend = (spent) => spend(this.payer, spent);

  /** Bots go on with nobody asking, so their payer's allowance is looked at here too. */
  async #afford() {
    await report(this.env);
    const bar = barOf(this.payer);
    if (bar) throw refusalBody("en", bar.reason, bar).error;
  }

  /** @param {string} _table @param {number} first */
  read = async (_table, first) => JSON.stringify(this.journal.read(first));

  /** A new table, or a rematch, goes first to its own object. If the rest then fails, nothing leads to it. @param {string} json */
  async add(json) {
    await this.#afford();
    for (const [table, revision] of /** @type {[string, Revision][]} */ (
      JSON.parse(json)
    ).reverse()) {
      if (table === this.journal.table) return this.journal.add(revision);
      this.spend({ requests: 2, written: 1 });
      await meter(this.env).list(table);
      if (
        !(await this.env.TABLES.getByName(table).begin(
          table,
          revision,
          this.payer,
        ))
      )
        return false;
    }
    return true;
  }

  /** It may end early, and is then asked for again. @param {number} milliseconds */
  sleep(milliseconds) {
    const { promise: done, resolve } =
      /** @type {PromiseWithResolvers<void>} */ (Promise.withResolvers());
    const [since, isShort] = [
      Date.now(),
      milliseconds <= LONGEST_TIMER && !barOf(this.payer),
    ];
    const timer = isShort ? setTimeout(resolve, milliseconds) : null;
    this.#sleepers.add(resolve);
    const stop = () => {
      clearTimeout(timer);
      this.#sleepers.delete(resolve);
      if (isShort) this.spend({ seconds: (Date.now() - since) / 1000 });
    };
    return { done, stop };
  }

  wakeSleepers = () => this.#sleepers.forEach((wake) => wake());

  outages() {
    const { overslept } = this;
    const later = account.outages.filter(
      ({ end }) => end > (overslept?.end ?? 0),
    );
    const apart = later.map(({ start, end }) => ({
      start: Math.max(start, overslept?.end ?? 0),
      end,
    }));
    return JSON.stringify(overslept ? [overslept, ...apart] : apart);
  }

  /** The wait lets an answer out first, and moves the clock, which stands still while code runs. @param {boolean} begins */
  async thinking(begins) {
    await scheduler.wait(1);
    if (begins) await this.#afford();
    else this.spend({ seconds: (Date.now() - this.#thinkingSince) / 1000 });
    this.#thinkingSince = Date.now();
  }

  /** @param {string} tag @param {string} json a message's id and arguments */
  say(tag, json) {
    const { id, args } = JSON.parse(json);
    return sayIn(tag, id, args);
  }

  #pushKeys() {
    this.spend({ requests: 1 });
    return meter(this.env).pushKeys();
  }

  pushKey = async () => (await this.#pushKeys()).publicKey;

  /** @param {string} json a subscription that has been checked @param {string} data */
  async post(json, data) {
    const { endpoint, p256dh, auth, contact } = JSON.parse(json);
    const request = await buildPushPayload(
      { data, options: { ttl: NOTICE_KEPT_FOR } },
      { endpoint, expirationTime: null, keys: { p256dh, auth } },
      { ...(await this.#pushKeys()), subject: contact },
    );
    const response = await fetch(endpoint, {
      ...request,
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE),
    });
    await response.body?.cancel();
    return response.status;
  }
}
