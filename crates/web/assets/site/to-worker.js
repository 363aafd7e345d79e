// Requests and sockets to the page's worker, which answers as a server would.
/** @import { SocketListener } from "../lib/network.js" */
/** @import { FromPage, Start, ToPage } from "./worker.js" */
import { Emitter } from "../lib/emitter.js";
import { language, t } from "../lib/messages.js";
import { CORE } from "./files.js";
import { isKept } from "./is-kept.js";
import { opening } from "./opened.js";
import { downloading, loadPart } from "./parts.js";
import { askToPersist } from "./risk.js";
import { setUnkept, unkeptRevisions } from "./unkept.js";

/** `waiting` is the download, when a request has to wait for it. @type {Emitter<{ waiting: Promise<unknown> }>} */
export const loading = new Emitter();

/** @type {Map<number, { resolve: (response: Response) => void, reject: (error: Error) => void }>} */
const requests = new Map();
/** @type {Map<number, SocketListener>} */
const listeners = new Map();
let lastId = 0;
/** @type {Promise<Worker> | undefined} */
let started;

/** @param {Exclude<ToPage, { kind: "failed" | "want" }>} data */
function receive(data) {
  if (data.kind === "socket") {
    const listener = listeners.get(data.id);
    return data.text ? listener?.message(data.text) : listener?.closed();
  }
  if (data.kind === "unkept") return setUnkept(data.table, data.revisions);
  const response = new Response(data.body, { status: data.status });
  requests.get(data.id)?.resolve(response);
  requests.delete(data.id);
}

/** Says so if a request is kept waiting for its download. @param {string} name */
function awaitPart(name) {
  const tell = () => requests.size && loading.emit("waiting", part);
  const part = loadPart(name, tell);
  if (downloading.has(name)) tell();
  return part;
}

/** Sends for a part that the worker is about to want, unless the worker can read it from the cache. @param {string} name */
export async function expectPart(name) {
  post({ kind: "expect", name }).catch(() => {});
  try {
    if (await isKept(name)) return;
    await post({ kind: "part", part: await loadPart(name, () => {}) });
  } catch {
    // The worker will ask for it.
  }
}

/** On a first visit it waits for the core's download. @returns {Promise<Start>} */
async function firstMessage() {
  const core = (await opening.isCoreKept) ? undefined : await awaitPart(CORE);
  return { core, tag: language.tag, unkept: unkeptRevisions() };
}

/** Starts the worker, unless it is there. After a failure, the next call tries again. */
export function start() {
  return (started ??= new Promise((resolve, reject) => {
    const worker = opening.takeWorker();
    const attempt = new AbortController();
    function fail() {
      if (attempt.signal.aborted) return;
      attempt.abort();
      worker.terminate();
      started = undefined;
      for (const each of [{ reject }, ...requests.values()])
        each.reject(new Error(t("site-no-games")));
      requests.clear();
      for (const listener of [...listeners.values()]) listener.closed();
    }
    /** @param {MessageEvent<ToPage>} message */
    worker.onmessage = ({ data }) => {
      if (data.kind === "failed") return fail();
      if (data.kind !== "want") return receive(data);
      awaitPart(data.name).then(
        (part) => worker.postMessage({ kind: "part", part }),
        fail,
      );
    };
    // A plain event means that its script did not load.
    worker.onerror = (event) => event instanceof ErrorEvent || fail();
    firstMessage()
      .then((first) => {
        worker.postMessage(first);
        resolve(worker);
      })
      .catch(fail);
  }));
}

/** @param {FromPage} message */
const post = async (message) => (await start()).postMessage(message);

/** @type {typeof import("../lib/network.js").send} */
export function send(path, sent) {
  const id = ++lastId;
  if (downloading.has(CORE)) loading.emit("waiting", start());
  return new Promise((resolve, reject) => {
    requests.set(id, { resolve, reject });
    post({ kind: "request", id, path, sent }).catch(reject);
  });
}

/** @type {typeof import("../lib/network.js").openSocket} */
export function openSocket(listener) {
  const id = ++lastId;
  listeners.set(id, listener);
  // A worker is never silent, so this waits for no answer.
  start().then(
    () => listeners.has(id) && listener.opened(),
    () => {},
  );
  return {
    send: (text) => void post({ kind: "socket", id, text }).catch(() => {}),
    close() {
      if (listeners.delete(id) && started)
        post({ kind: "socket", id }).catch(() => {});
    },
    watchClosely: (isClosely) => isClosely && askToPersist(),
  };
}
