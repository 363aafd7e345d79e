// A table's sockets. They stay open while the object sleeps, and each keeps what it must say again to be known on waking.
/** @import { Socket } from "../assets/site/bindings.js" */
/** @import { Edge } from "./built.js" */
/** @typedef {{ client: string, table?: string, language: string, hello?: string, follow?: string }} Kept */

/** A page that is out of sight may ping only once a minute. */
const MAX_SILENCE = 75_000;
const [NORMAL, TOO_LARGE] = [1000, 1009];
/** A socket can keep this much. No message that means anything comes near it. */
const MAX_MESSAGE = 900;

export class Sockets {
  /** @type {Map<WebSocket, Socket>} */
  #sessions = new Map();
  /** Pushes that wait while the sockets are taken up again. @type {[WebSocket, string | undefined][] | undefined} */
  #held = [];

  /** @param {DurableObjectState} ctx @param {Edge} edge */
  constructor(ctx, edge) {
    this.ctx = ctx;
    this.edge = edge;
    ctx.setWebSocketAutoResponse(
      new WebSocketRequestResponsePair("ping", '{"type":"alive"}'),
    );
    for (const socket of ctx.getWebSockets())
      if (socket.readyState === WebSocket.OPEN) this.#connect(socket);
  }

  /** Ends the waking. Unless something has changed, the others have had all this before. @param {boolean} hasChanged */
  release(hasChanged) {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const [socket, text] of held)
      if (hasChanged || !text) this.#push(socket, text);
  }

  /** @param {WebSocket} socket */
  #connect(socket) {
    const { table, language, hello, follow } = /** @type {Kept} */ (
      socket.deserializeAttachment()
    );
    const session = this.edge.connect(
      table,
      language,
      Boolean(table ? hello : follow),
      (text) => this.#push(socket, text),
    );
    for (const text of [hello, follow]) if (text) session.send(text);
    this.#sessions.set(socket, session);
  }

  /** @param {WebSocket} socket @param {string} [text] none closes it */
  #push(socket, text) {
    if (this.#held) this.#held.push([socket, text]);
    else if (!text) this.close(socket);
    else if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  /** @param {Kept} kept */
  accept(kept) {
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.ctx.acceptWebSocket(ours, [`of ${kept.client}`]);
    ours.serializeAttachment(kept);
    this.#connect(ours);
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /** @param {WebSocket} socket @param {string | ArrayBuffer} message */
  receive(socket, message) {
    if (typeof message !== "string" || message.length > MAX_MESSAGE)
      return this.close(socket, TOO_LARGE);
    const kept = /** @type {Kept} */ (socket.deserializeAttachment());
    // A socket for topics follows one here, so a second ends it.
    if (kept.follow) return this.close(socket);
    if (!kept.hello || !kept.table)
      socket.serializeAttachment({
        ...kept,
        [kept.hello ? "follow" : "hello"]: message,
      });
    this.#sessions.get(socket)?.send(message);
  }

  /** @param {WebSocket} socket */
  close(socket, code = NORMAL) {
    this.#sessions.get(socket)?.free();
    this.#sessions.delete(socket);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(code);
  }

  /** An object cannot send pings, so it goes by the other end's. One that has never pinged says nothing by its silence. */
  listen() {
    for (const [socket, session] of this.#sessions) {
      const pingedAt = this.ctx.getWebSocketAutoResponseTimestamp(socket);
      const silence = pingedAt ? Date.now() - pingedAt.getTime() : 0;
      if (silence > MAX_SILENCE) this.close(socket);
      else session.note_silence(silence);
    }
  }

  get count() {
    return this.#sessions.size;
  }
}
