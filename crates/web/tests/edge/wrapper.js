// Runs in the Worker's place in tests. It evicts each table's object again and again, and adds a clock that can be moved on.
import unsafe from "workerd:unsafe";
import worker, { Meter as RealMeter, Table as RealTable } from "./worker.js";

const EVICT_EVERY = 5;
const realNow = Date.now;
let [skipped, requests, evictions] = [0, 0, 0];
Date.now = () => realNow() + skipped;
const realFetch = fetch;
// The stand-in for the push services has no certificate.
globalThis.fetch = (address, init) =>
  realFetch(address.replace("https", "http"), init);
/** Those whose objects have been awake here, and those that are in a race and so never sleep. */
const [tables, racing] = [new Set(), new Set()];

export class Table extends RealTable {
  constructor(ctx, env) {
    const setAlarm = ctx.storage.setAlarm.bind(ctx.storage);
    ctx.storage.setAlarm = (at) => setAlarm(at - skipped);
    const pingedAt = ctx.getWebSocketAutoResponseTimestamp.bind(ctx);
    ctx.getWebSocketAutoResponseTimestamp = (socket) => {
      const at = pingedAt(socket);
      return at && new Date(at.getTime() + skipped);
    };
    super(ctx, env);
    if (ctx.storage.kv.get("table")) tables.add(ctx.storage.kv.get("table"));
  }

  begin(table, first, payer) {
    tables.add(table);
    if (first.changes.includes("variant: speed")) racing.add(table);
    return super.begin(table, first, payer);
  }

  /** Has its alarm go off on time by the clock that has been moved. */
  async catchUp() {
    const alarm = this.ctx.storage.kv.get("alarm");
    if (!alarm) return;
    const at = Math.max(alarm.at, Date.now());
    this.ctx.storage.kv.put("alarm", { ...alarm, at });
    await this.ctx.storage.setAlarm(at);
  }
}

/** It adds up across midnights. */
const spent = {};

export class Meter extends RealMeter {
  charge(spending) {
    for (const own of [{ requests: 1, written: 1 }, ...Object.values(spending)])
      for (const [kind, amount] of Object.entries(own))
        spent[kind] = (spent[kind] ?? 0) + amount;
    return super.charge(spending);
  }
}

const ROUTES = {
  "/test/spent": async () => spent,
  async "/api/server/clock"({ seconds }, env) {
    skipped += seconds * 1000;
    for (const table of tables) await env.TABLES.getByName(table).catchUp();
    return {};
  },
  /** Copies a table that has had no moves, with its record changed. */
  async "/test/twin"({ table, twin, from, to }, env) {
    const [first] = await env.TABLES.getByName(table).revisions();
    const changes = first.changes.replaceAll(from, to);
    return env.TABLES.getByName(twin).begin(twin, { ...first, changes }, "");
  },
  "/test/evictions": async () => evictions,
};

export default {
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    if (ROUTES[pathname])
      return Response.json(await ROUTES[pathname](await request.json(), env));
    const [, table] = pathname.match(/^\/api\/tables\/(\w+)/) ?? [];
    if (
      tables.has(table) &&
      !racing.has(table) &&
      ++requests % EVICT_EVERY === 0
    )
      await unsafe.evict(env.TABLES.getByName(table)).then(
        () => evictions++,
        // It was asleep already.
        () => {},
      );
    return worker.fetch(request, env);
  },
};
