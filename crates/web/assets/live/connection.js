// A table's socket, which comes back by itself after a drop, a sleeping phone or a restarted server.
/** @import { Hello, Push, TableView, Zone } from "/protocol" */
import { restoreZones } from "../table/zone.js";

/** The server sends something at least every 15 seconds. */
const LONGEST_SILENCE = 35_000;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 8000;

/**
 * @param {string} id
 * @param {object} owner
 * @param {() => Hello} owner.hello
 * @param {(view: TableView) => void} owner.view
 * @param {(connected: boolean) => void} owner.connected
 * @param {(error: string) => void} owner.refused the table or the seat is gone for good
 * @returns {() => void} closes it
 */
export function connect(id, owner) {
  const ended = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let [failures, timer] = [0, 0];
  /** Those of the last view. A new socket's first view has them all. @type {Zone[]} */
  let zones = [];

  function disconnect() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  function close() {
    ended.abort();
    disconnect();
  }

  function restartTimeout() {
    clearTimeout(timer);
    timer = window.setTimeout(retry, LONGEST_SILENCE);
  }

  function retry() {
    disconnect();
    owner.connected(false);
    // The jitter keeps a restarted server from being met by everyone at once.
    timer = window.setTimeout(
      open,
      Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY) *
        (0.5 + Math.random() / 2),
    );
  }

  /** @param {MessageEvent<string>} message */
  function receive({ data }) {
    /** @type {Push} */
    const push = JSON.parse(data);
    restartTimeout();
    if (push.type === "view") {
      restoreZones(push.view.scene, push.unchanged, zones);
      zones = push.view.scene.zones;
      failures = 0;
      owner.connected(true);
      owner.view(push.view);
    } else if (
      push.type === "refusal" &&
      [401, 403, 404].includes(push.status)
    ) {
      close();
      owner.refused(push.error);
    }
  }

  function open() {
    disconnect();
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/tables/${id}/socket`,
    );
    socket.onopen = () =>
      socket?.send(JSON.stringify({ ...owner.hello(), lean: true }));
    socket.onmessage = receive;
    socket.onclose = retry;
    restartTimeout();
  }

  // A socket that has slept may look open and be dead, and timers do not run in sleep to notice it.
  let hiddenAt = 0;
  document.addEventListener(
    "visibilitychange",
    () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (failures > 0 || Date.now() - hiddenAt > LONGEST_RETRY) open();
    },
    { signal: ended.signal },
  );
  addEventListener("online", open, { signal: ended.signal });
  addEventListener("pageshow", (event) => event.persisted && open(), {
    signal: ended.signal,
  });
  open();
  return close;
}
