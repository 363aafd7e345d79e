// What stands in for the server: each page has one of these workers, and they share the browser's database.
/** @import { Sent } from "../lib/network.js" */
/** @import { Answer } from "./archive.js" */
/** @import { Socket } from "./bindings.js" */
/** @import { Revision } from "./database.js" */
/** @import { Part } from "./parts.js" */
import { ARCHIVE, refusal } from "./archive.js";
import { Worker as Api } from "./bindings.js";
import { prepare } from "./database.js";
import { keptPart } from "./kept-part.js";
import { ofRecords, ofRequest } from "./needs.js";
import { Store } from "./store.js";
import { supplies } from "./supplies.js";
import { WantedParts } from "./wanted.js";

/** @typedef {{ core?: Part, tag: string, unkept: Map<string, Revision[]> }} Start The page's first message. It has the core unless that is kept. */
/**
 * A socket opens with its first message. One without `text` closes it, in either direction.
 * @typedef {{ kind: "socket", id: number, text?: string }} SocketMessage
 */
/** @typedef {{ kind: "request", id: number, path: string, sent: Sent } | SocketMessage} Call */
/** @typedef {Call | { kind: "part", part: Part } | { kind: "expect", name: string }} FromPage */
/**
 * @typedef {{ kind: "answer", id: number, status: number, body: string }
 *   | { kind: "unkept", table: string, revisions: Revision[] }
 *   | { kind: "want", name: string }
 *   | { kind: "failed" }
 *   | SocketMessage} ToPage
 */

/** One byte over the largest limit is enough for a body to be refused. */
const MAX_BYTES_READ = 4 * 2 ** 20 + 1;

/** @type {(message: ToPage) => void} */
const tell = (message) => postMessage(message);

/** @param {WantedParts} wanted with the core installed @param {Start["unkept"]} unkept @returns {(message: Call) => Promise<void>} */
function serve(wanted, unkept) {
  const otherTabs = new BroadcastChannel("cardfray");
  const store = new Store(unkept, (table, revisions) =>
    tell({ kind: "unkept", table, revisions }),
  );
  const api = new Api(
    supplies(store, wanted, (table) => otherTabs.postMessage(table)),
  );
  otherTabs.onmessage = ({ data }) => api.note_stored(data);
  /** @type {Map<number, Socket>} */
  const sockets = new Map();

  /** @param {string} path @param {Sent} sent @returns {Promise<Answer>} */
  async function request(path, { method, token, body = "" }) {
    const route = ARCHIVE.get(path);
    if (path === "/archive/add") await wanted.get(ofRecords(String(body)));
    if (route)
      return store.inTurn(() =>
        route(store, /** @type {never} */ (JSON.parse(String(body)))),
      );
    const bytes =
      body instanceof Blob
        ? new Uint8Array(await body.slice(0, MAX_BYTES_READ).arrayBuffer())
        : new TextEncoder().encode(body);
    const url = `/api${path}`;
    /** @param {string} table */
    const read = (table) => store.inTurn(() => store.read(table));
    await wanted.get(
      await ofRequest(api.part_for(method, url), path, bytes, read),
    );
    return api.request(method, url, token, bytes);
  }

  /** @param {SocketMessage} message */
  function carry({ id, text }) {
    const socket =
      sockets.get(id) ??
      api.connect((text) => tell({ kind: "socket", id, text }));
    sockets.set(id, socket);
    if (text !== undefined) return socket.send(text);
    sockets.delete(id);
    socket.free();
  }

  return async (message) => {
    if (message.kind === "socket") return carry(message);
    const [status, body] = await request(message.path, message.sent).catch(
      (error) => {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        return refusal(503, error.message ?? error);
      },
    );
    tell({ kind: "answer", id: message.id, status, body });
  };
}

prepare();
// After a panic, or a call into a missing part, nothing in memory can be trusted. The page starts another worker, and the
// revisions have all that matters.
onerror = onunhandledrejection = () => tell({ kind: "failed" });
/** @param {MessageEvent<Start>} first */
onmessage = ({ data: { core, tag, unkept } }) => {
  const wanted = new WantedParts(
    (name) => keptPart(name, tag),
    (name) => tell({ kind: "want", name }),
  );
  if (core) wanted.receive(core);
  const serving = wanted.get([]).then(() => serve(wanted, unkept));
  /** @param {MessageEvent<FromPage>} message */
  onmessage = ({ data }) => {
    if (data.kind === "part") wanted.receive(data.part);
    else if (data.kind === "expect") wanted.expect(data.name);
    else serving.then((receive) => receive(data));
  };
};
