// Requests and sockets to a host on the network.
import { language } from "./messages.js";
import { fetchUntilAnswered } from "./repeat.js";
import { TO_ANSWER, TO_CONNECT, noteAnswer, timeLimit } from "./time-limit.js";

/**
 * @typedef {object} Sent
 * @property {string} method
 * @property {string} [token]
 * @property {Blob | string} [body] a Blob is a record, and a string is JSON
 * @property {boolean} [insistent] whether it is repeated however long the server is away
 */
/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(text: string) => void} message
 * @property {() => void} asked a message is now due
 * @property {() => void} closed
 */
/**
 * @typedef {object} Socket
 * @property {(text: string) => void} send
 * @property {() => void} close after which the listener hears nothing
 * @property {(isClosely: boolean) => void} watchClosely says whether a game is being shown, in which silence must be
 *   noticed within seconds
 */

const PING_IN_A_GAME_AFTER = 1000;
/** The server says every 15 seconds that it is alive, so this is seldom needed. */
const PING_AFTER = 20_000;

/** Sockets in a row that were given up on before they opened, and after. */
const silences = { opening: 0, open: 0 };

/**
 * Sends a request of the API. If nothing answers, it throws the reason.
 * @param {string} path what follows `/api`
 * @param {Sent} sent
 * @returns {Promise<Response>}
 */
export function send(path, { method, token, body, insistent }) {
  /** @type {Record<string, string>} */
  const headers = { "accept-language": language.tag };
  if (token) headers.authorization = `Bearer ${token}`;
  if (body)
    headers["content-type"] =
      body instanceof Blob ? "application/octet-stream" : "application/json";
  return fetchUntilAnswered(
    `/api${path}`,
    { method, headers, body },
    insistent,
  );
}

/**
 * A socket that falls silent counts as closed.
 * @param {SocketListener} listener
 * @returns {Socket}
 */
export function openSocket(listener, query = "") {
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/socket${query}`,
  );
  let [timer, pingAfter] = [0, PING_AFTER];
  /** @type {number | undefined} */
  let askedAt;

  /** @param {keyof typeof silences} stage @param {number} most */
  function expectAnswer(stage, most) {
    askedAt = performance.now();
    listener.asked();
    clearTimeout(timer);
    timer = window.setTimeout(
      () => {
        silences[stage]++;
        listener.closed();
      },
      timeLimit(silences[stage], most),
    );
  }
  function pingLater() {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      socket.send("ping");
      expectAnswer("open", TO_ANSWER);
    }, pingAfter);
  }

  expectAnswer("opening", TO_CONNECT);
  socket.onopen = () => {
    silences.opening = 0;
    expectAnswer("open", TO_ANSWER);
    listener.opened();
  };
  socket.onmessage = ({ data }) => {
    if (askedAt !== undefined) noteAnswer(askedAt);
    [askedAt, silences.open] = [undefined, 0];
    pingLater();
    listener.message(data);
  };
  socket.onclose = listener.closed;
  return {
    send: (text) => socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      clearTimeout(timer);
    },
    watchClosely(isClosely) {
      pingAfter = isClosely ? PING_IN_A_GAME_AFTER : PING_AFTER;
      if (askedAt === undefined) pingLater();
    },
  };
}
