// A table's Durable Object. It wakes the WebAssembly for each event, and before it sleeps sets an alarm for the next task.
/** @import { Env } from "./env.js" */
/** @import { Revision } from "./journal.js" */
/** @import { Kept } from "./sockets.js" */
import { DurableObject } from "cloudflare:workers";
import { barOf, clientOf, report } from "./allowance.js";
import { instantiate } from "./built.js";
import { Journal } from "./journal.js";
import { Repeats } from "./repeats.js";
import { Sockets } from "./sockets.js";
import { Supplies } from "./supplies.js";
import { refusal, refusalBody } from "./words.js";

/** @typedef {{ due: number | null, seen: (number | null)[], spectators: number, is_racing: boolean, is_live: boolean }} Standing */
/** @typedef {{ at: number, payer: string }} Alarm */

/** A record's limit is 4 MiB, but a row's is 2 MB. */
const MAX_BODY = 1_000_000;
const MAX_SOCKETS_OF_ONE = 40;
/** An alarm that is later than this shows that nobody could play. */
const LATE = 5000;
/** While the object is awake it does its tasks itself, and the alarm is only in case it is cut off. */
const SOONEST_ALARM = 1000;
/** How often sockets are listened to at a table that has changed lately. */
const [IN_A_RACE, IN_A_GAME, LATELY] = [500, 60_000, 600_000];

/** @param {Pick<Standing, "seen" | "spectators">} [standing] */
const company = (standing) =>
  String([standing?.seen.map((at) => at === null), standing?.spectators]);

/** @extends {DurableObject<Env>} */
export class Table extends DurableObject {
  #journal = new Journal(this.ctx.storage, (spent) =>
    this.#supplies.spend(spent),
  );
  /** @type {Supplies} */
  #supplies = new Supplies(this.env, this.#journal);
  #repeats = new Repeats();
  /** @type {Promise<Sockets> | undefined} */
  #awake;
  /** @type {number | null} */
  #listening = null;

  async #wake() {
    const { kv } = this.ctx.storage;
    const before = /** @type {Standing | undefined} */ (kv.get("company"));
    const [seen, changedAt] = [
      before?.seen.map((at) => at ?? Date.now()),
      this.#journal.changedAt,
    ];
    const edge = new (instantiate().Edge)(
      this.#supplies,
      this.#journal.table,
      JSON.stringify(seen ?? null),
    );
    const sockets = new Sockets(this.ctx, edge);
    await scheduler.wait(0);
    const now = await this.#standing(sockets);
    sockets.release(
      company(now) !== company(before) || this.#journal.changedAt !== changedAt,
    );
    return sockets;
  }

  /** @param {Sockets} sockets @returns {Promise<Standing | undefined>} */
  #standing = async ({ edge }, tick = false) =>
    JSON.parse((await edge.standing(tick)) ?? "null") ?? undefined;

  /** Every event goes through here. @template T @param {string | undefined} payer @param {(sockets: Sockets) => T | Promise<T>} work */
  async #handle(payer, work) {
    const [supplies, began] = [this.#supplies, Date.now()];
    const alarm = /** @type {Alarm | undefined} */ (
      this.ctx.storage.kv.get("alarm")
    );
    supplies.payer = payer ?? alarm?.payer ?? supplies.payer;
    await report(this.env, payer === undefined);
    const isLate = Boolean(alarm && began > alarm.at + LATE);
    if (isLate)
      supplies.overslept = { start: this.#journal.changedAt, end: Date.now() };
    const sockets = await (this.#awake ??= this.#wake());
    if (isLate) await this.#standing(sockets, true);
    supplies.wakeSleepers();
    sockets.listen();
    const result = await work(sockets);
    await scheduler.wait(0);
    await this.#settle(sockets);
    supplies.spend({ seconds: (Date.now() - began) / 1000 });
    return result;
  }

  /** Stores what must outlast sleep. Each write counts against the allowance, so an alarm that is too early stays. @param {Sockets} sockets */
  async #settle(sockets) {
    const [standing, { storage }] = [await this.#standing(sockets), this.ctx];
    if (!standing) return;
    const [now, { payer, spend }] = [Date.now(), this.#supplies];
    if (company(standing) !== company(storage.kv.get("company"))) {
      storage.kv.put("company", standing);
      spend({ written: 1 });
    }
    const bar = barOf(payer);
    const isWatched =
      !bar && sockets.count > 0 && now - this.#journal.changedAt < LATELY;
    clearTimeout(this.#listening);
    if (isWatched && standing.is_racing)
      this.#listening = setTimeout(() => {
        spend({ seconds: IN_A_RACE / 1000 });
        this.#handle(payer, () => {}).catch(() => {});
      }, IN_A_RACE);
    const look = isWatched && standing.is_live ? now + IN_A_GAME : Infinity;
    const at = Math.max(
      Math.min(standing.due ?? Infinity, look),
      bar?.until ?? now + SOONEST_ALARM,
    );
    const set = /** @type {Alarm | undefined} */ (storage.kv.get("alarm"));
    if (set ? now < set.at && set.at <= at : at === Infinity) return;
    spend({ written: 2 });
    if (at === Infinity) return void storage.kv.delete("alarm");
    storage.kv.put("alarm", { at, payer });
    await storage.setAlarm(at);
  }

  /** @override @param {Request} request */
  async fetch(request) {
    const [{ pathname, search }, client] = [
      new URL(request.url),
      clientOf(request),
    ];
    const language = request.headers.get("accept-language") ?? "";
    if (pathname.endsWith("/socket")) {
      if (request.headers.get("upgrade")?.toLowerCase() !== "websocket")
        return refusal(request, 400, "server-not-a-socket");
      if (this.ctx.getWebSockets(`of ${client}`).length >= MAX_SOCKETS_OF_ONE)
        return refusal(request, 429, "edge-many-sockets");
      const table = pathname.split("/")[3];
      return this.#handle(client, (sockets) =>
        sockets.accept({
          client,
          table,
          language: this.#supplies.languageFor(language),
        }),
      );
    }
    const size = request.body
      ? Number(request.headers.get("content-length") ?? Infinity)
      : 0;
    if (size > MAX_BODY) return refusal(request, 413, "edge-too-large");
    const [body, authorization] = [
      await request.bytes(),
      request.headers.get("authorization") ?? undefined,
    ];
    return this.#repeats.answer(request, () =>
      this.#handle(client, ({ edge }) =>
        edge.request(
          request.method,
          pathname + search,
          authorization,
          language,
          body,
        ),
      ),
    );
  }

  /** @override @param {WebSocket} socket @param {string | ArrayBuffer} message */
  webSocketMessage(socket, message) {
    const { client, language } = /** @type {Kept} */ (
      socket.deserializeAttachment()
    );
    return this.#handle(client, (sockets) => {
      this.#supplies.spend({ requests: 1 });
      const bar = barOf(client);
      if (!bar) return sockets.receive(socket, message);
      socket.send(
        JSON.stringify({
          type: "refusal",
          status: 429,
          ...refusalBody(language, bar.reason, bar),
        }),
      );
      sockets.close(socket);
    });
  }

  /** @override @param {WebSocket} socket */
  webSocketClose(socket) {
    return this.#handle(socket.deserializeAttachment().client, (sockets) =>
      sockets.close(socket),
    );
  }

  /** @override @param {WebSocket} socket */
  webSocketError(socket) {
    return this.webSocketClose(socket);
  }

  /** @override */
  alarm() {
    return this.#handle(undefined, () => this.#supplies.spend({ requests: 1 }));
  }

  /** For the object that has opened it. @param {string} table @param {Revision} first @param {string} payer */
  async begin(table, first, payer) {
    this.#supplies.payer = payer;
    if (!this.#journal.begin(table, first)) return false;
    this.#awake = undefined;
    return this.#handle(payer, () => true);
  }

  /** For the export. */
  revisions() {
    return this.#journal.read();
  }
}
