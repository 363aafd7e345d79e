// How a page reaches its tables on a server. The static site is built with `site/transport.js` in this file's place.
/** @import { Hello, Push } from "/protocol" */

/** @typedef {{ method: string, token?: string, body?: Blob | string }} Sent A Blob is a record, and a string is JSON. */
/** @typedef {{ push: (push: Push) => void, closed: () => void }} Listener */

/**
 * Sends a request of the API. If nothing answers, it throws the reason.
 * @param {string} path what follows `/api`
 * @param {Sent} sent
 * @returns {Promise<Response>}
 */
export function send(path, { method, token, body }) {
  const headers = new Headers(
    token ? { authorization: `Bearer ${token}` } : {},
  );
  if (body)
    headers.set(
      "content-type",
      body instanceof Blob ? "application/octet-stream" : "application/json",
    );
  return fetch(`/api${path}`, { method, headers, body }).catch(() => {
    throw new Error("the server cannot be reached; try again in a moment");
  });
}

/**
 * Follows a table.
 * @param {string} table
 * @param {() => Hello} hello
 * @param {Listener} listener
 * @returns {() => void} stops, after which the listener hears nothing
 */
export function listen(table, hello, listener) {
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`,
  );
  socket.onopen = () => socket.send(JSON.stringify(hello()));
  socket.onmessage = ({ data }) => listener.push(JSON.parse(data));
  socket.onclose = listener.closed;
  return () => {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  };
}
