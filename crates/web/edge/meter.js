// The one object that is not a table. It adds up the day's spending, lists the tables, and keeps the key for notices.
/** @import { Account, Spent } from "./allowance.js" */
/** @import { Env } from "./env.js" */
import { DurableObject } from "cloudflare:workers";
import { A_DAY, NOBODY, amounts } from "./allowance.js";

const DAY = 86_400_000;
/** The rest is for what has not been reported, so that the stop is ours, and clocks stop with it. */
const ALL_MAY_SPEND = 0.9;
const ONE_MAY_SPEND = 0.1;
/** Those who have spent most. They all go in one row. */
const MAX_CLIENTS = 2000;
/** A clock runs for 30 days at most, but not during an outage. */
const MAX_OUTAGES = 100;

/** @typedef {Account & { midnight: number, all: Spent, clients: Record<string, Spent> }} Books */

/** @extends {DurableObject<Env>} */
export class Meter extends DurableObject {
  /** @param {DurableObjectState} ctx @param {Env} env */
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec(
      "CREATE TABLE IF NOT EXISTS tables (number INTEGER PRIMARY KEY, id TEXT NOT NULL)",
    );
  }

  /** @param {Record<string, Spent>} spending by client @returns {Account} */
  charge(spending) {
    const [{ kv }, now] = [this.ctx.storage, Date.now()];
    const kept = /** @type {Books | undefined} */ (kv.get("books"));
    const outages = kept?.outages.slice(-MAX_OUTAGES) ?? [];
    // Cloudflare's days begin at midnight UTC.
    const midnight = now - (now % DAY) + DAY;
    const books =
      kept?.midnight === midnight
        ? kept
        : { midnight, all: {}, clients: {}, bars: {}, outages };
    /** @param {Spent} spent */
    const share = (spent) =>
      Math.max(
        0,
        ...amounts(spent).map(([kind, amount]) => amount / A_DAY[kind]),
      ) / Number(this.env.ALLOWANCE ?? 1);
    /** @param {Spent} sum @param {Spent} spent */
    const add = (sum, spent) =>
      amounts(spent).forEach(
        ([kind, amount]) => (sum[kind] = (sum[kind] ?? 0) + amount),
      );

    add(books.all, { requests: 1, written: 1 });
    for (const [client, spent] of Object.entries(spending)) {
      const own = (books.clients[client] ??= {});
      for (const sum of [books.all, own]) add(sum, spent);
      if (client !== NOBODY && share(own) >= ONE_MAY_SPEND)
        books.bars[client] = midnight;
    }
    if (
      share(books.all) >= ALL_MAY_SPEND &&
      books.outages.at(-1)?.end !== midnight
    )
      books.outages.push({ start: now, end: midnight });
    const clients = Object.entries(books.clients).sort(
      ([, a], [, b]) => share(b) - share(a),
    );
    kv.put("books", {
      ...books,
      clients: Object.fromEntries(clients.slice(0, MAX_CLIENTS)),
    });
    return { bars: books.bars, outages: books.outages };
  }

  /** @param {string} id */
  list(id) {
    this.ctx.storage.sql.exec("INSERT INTO tables (id) VALUES (?)", id);
  }

  /** @param {number} after @param {number} count */
  tables(after, count) {
    const query =
      "SELECT number, id FROM tables WHERE number > ? ORDER BY number LIMIT ?";
    return /** @type {{ number: number, id: string }[]} */ (
      this.ctx.storage.sql.exec(query, after, count).toArray()
    );
  }

  /** @returns {Promise<{ publicKey: string, privateKey: string }>} in base64url */
  async pushKeys() {
    const { kv } = this.ctx.storage;
    if (!kv.get("push")) {
      const curve = { name: "ECDSA", namedCurve: "P-256" };
      const pair = /** @type {CryptoKeyPair} */ (
        await crypto.subtle.generateKey(curve, true, ["sign"])
      );
      const { d } = /** @type {JsonWebKey} */ (
        await crypto.subtle.exportKey("jwk", pair.privateKey)
      );
      const point = /** @type {ArrayBuffer} */ (
        await crypto.subtle.exportKey("raw", pair.publicKey)
      );
      const publicKey = new Uint8Array(point).toBase64({
        alphabet: "base64url",
        omitPadding: true,
      });
      if (!kv.get("push")) kv.put("push", { publicKey, privateKey: d });
    }
    return /** @type {{ publicKey: string, privateKey: string }} */ (
      kv.get("push")
    );
  }
}
