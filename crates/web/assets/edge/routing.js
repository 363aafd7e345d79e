// How a page on the edge reaches its tables: friends' over the network, and all else through its own worker.
/** @import { Sent, Socket, SocketListener } from "../lib/network.js" */
import { t } from "../lib/messages.js";
import * as network from "../lib/network.js";
import * as worker from "../site/to-worker.js";
import { isSpent, noteAllowance } from "./allowance.js";
import { isOnTheNetwork } from "./whereabouts.js";

export { expectPart, loading, start } from "../site/to-worker.js";

const ONLY_ON_THE_NETWORK = ["push", "qr", "server"];
/** The edge cannot ping, so a page does, however much it hears. */
const [PING_IN_A_GAME, PING] = [1000, 20_000];
const ASK_AGAIN_WHEN_SPENT = 120_000;

/** @param {string} path @param {Sent} sent */
async function overTheNetwork(path, sent) {
  // Pages work offline, so they should not wait for what cannot come. A browser can be wrong about it, hence one try.
  if (!navigator.onLine && !sent.insistent)
    await fetch("/healthz").catch(() => {
      throw new Error(t("days-offline"));
    });
  return noteAllowance(await network.send(path, sent));
}

/** The same game at a table of this browser's. @param {string} table @param {string | undefined} token @param {Record<string, string>} takeover */
async function copy(table, token, takeover) {
  const record = await overTheNetwork(`/tables/${table}/record`, {
    method: "GET",
    token,
  });
  if (!record.ok) return record;
  return worker.send(`/records?${new URLSearchParams(takeover)}`, {
    method: "POST",
    body: await record.blob(),
  });
}

/** @type {typeof network.send} */
export async function send(path, sent) {
  const [, kind = "", table, part] = path.replace(/\?.*/s, "").split("/");
  const body = () => JSON.parse(String(sent.body));
  const isForFriends =
    kind === "tables"
      ? table
        ? await isOnTheNetwork(table)
        : body().seats?.includes("invite")
      : ONLY_ON_THE_NETWORK.includes(kind);
  if (!isForFriends) return worker.send(path, sent);
  return table && part === "forks"
    ? copy(table, sent.token, body())
    : overTheNetwork(path, sent);
}

/** A review is of a copy, from the same seat. @param {{ table: string, token?: string }} follow */
async function ofACopy({ table, token }) {
  const { seat } = await (
    await overTheNetwork(`/tables/${table}/summary`, { method: "GET", token })
  ).json();
  const created = await (await copy(table, token, { seat })).json();
  return { table: created.table ?? table, token: created.tokens?.[seat - 1] };
}

/** Each table's object has its own sockets. @param {string} table @param {string[]} messages @param {boolean} isGame @param {SocketListener} listener */
function socketTo(table, messages, isGame, listener) {
  let [pings, hasOpened, isClosed] = [0, false, false];
  const close = () => {
    isClosed = true;
    clearInterval(pings);
    socket.close();
  };
  const closed = () => isClosed || listener.closed();
  const socket = network.openSocket(
    {
      ...listener,
      opened() {
        hasOpened = true;
        messages.forEach(socket.send);
        socket.watchClosely(isGame);
        pings = window.setInterval(
          () => socket.send("ping"),
          isGame ? PING_IN_A_GAME : PING,
        );
      },
      async closed() {
        socket.close();
        clearInterval(pings);
        // To go on knocking would only spend more.
        const waits = !hasOpened && (await isSpent());
        setTimeout(closed, waits ? ASK_AGAIN_WHEN_SPENT : 0);
      },
    },
    `?table=${table}`,
  );
  return close;
}

/** To its listener it is one socket, which closes when any of its lines does. @param {SocketListener} listener @returns {Socket} */
export function openSocket(listener) {
  const own = worker.openSocket(listener);
  /** What closes each topic's line on the network. @type {Map<number, () => void>} */
  const lines = new Map();
  let [hello, isClosed, sending] = ["", false, Promise.resolve()];

  /** @param {string} text */
  async function route(text) {
    const message = JSON.parse(text);
    const isElsewhere = message.table && (await isOnTheNetwork(message.table));
    const copied =
      isElsewhere && message.topic === "review" && (await ofACopy(message));
    if (isClosed) return;
    hello ||= text;
    lines.get(message.id)?.();
    if (!isElsewhere || copied)
      return own.send(JSON.stringify({ ...message, ...copied }));
    lines.set(
      message.id,
      socketTo(
        message.table,
        [hello, text],
        message.topic === "table",
        listener,
      ),
    );
  }

  return {
    send(text) {
      sending = sending
        .then(() => route(text))
        .catch(() => void (isClosed || listener.closed()));
    },
    close() {
      isClosed = true;
      own.close();
      lines.forEach((close) => close());
    },
    watchClosely: own.watchClosely,
  };
}
