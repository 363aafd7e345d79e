// Sends a request until it is answered, in such a way that it acts once.
import { address } from "./address.js";
import { t } from "./messages.js";
import { randomToken } from "./random.js";
import { GRACE, Trouble } from "./reconnecting.js";
import {
  TO_ANSWER,
  TO_CONNECT,
  fetchInTime,
  noteAnswer,
  retryPause,
  timeLimit,
} from "./time-limit.js";

/** @typedef {{ method: string, headers: Record<string, string>, body?: Blob | string }} Call */
/** @typedef {{ key: string, sentAt: number }} Identity What tells the server that a request is a repeat. */

const [WORKING, IN_DOUBT, UNAVAILABLE] = [202, 412, 503];
const SLOWEST_QUIET_ANSWER = 2500;
const GIVE_UP_AFTER = 30_000;
/** Behind a balancer, the next server may be the one that knows. */
const MAX_DOUBTS = 6;
const SLOWEST_BYTES_A_MILLISECOND = 20;
/** What a browser keeps open to one server. */
const CONNECTIONS = 6;
/** A move's `seq` is all that it needs. */
const MOVE = /\/moves\b/;
/** These change nothing, or carry what shows any server that they have been done. Any other may not act twice. */
const SAFE_AT_ANY_SERVER =
  /^\/api\/(qr|lab\/|games\/|tables\/[^/]+\/(hint|review|seats|devices|actions))/;

/** Requests that were given up on. To ask the same again is to repeat one. @type {Map<string, Identity>} */
const unanswered = new Map();
/** @type {Promise<boolean> | undefined} */
let probing;
let failedProbes = 0;

/** @returns {Identity} */
const newIdentity = () => ({ key: randomToken(), sentAt: Date.now() });

/** When one connection has died, the idle ones often have too. This uses them all, and closes those that are silent. */
async function probe() {
  const [stop, since] = [new AbortController(), performance.now()];
  const limit = timeLimit(failedProbes, TO_CONNECT);
  /** @type {RequestInit} */
  const init = { method: "HEAD", cache: "no-store" };
  try {
    await Promise.any(
      Array.from({ length: CONNECTIONS }, () =>
        fetchInTime(address("/assets/icons/icon.svg"), init, limit, stop),
      ),
    );
    noteAnswer(since);
    failedProbes = 0;
  } catch {
    failedProbes++;
    await pause(0);
  }
  stop.abort();
  probing = undefined;
  return failedProbes === 0;
}

/** @param {number} failures */
const pause = (failures) =>
  new Promise((done) => setTimeout(done, retryPause(failures)));

/**
 * @param {string} url
 * @param {Call} call
 * @param {Identity} identity
 * @param {number | undefined} limit for a repeat, how long it may take to arrive
 * @returns {Record<string, string>}
 */
function repeatHeaders(url, { method }, { key, sentAt }, limit) {
  if (method === "GET" || MOVE.test(url)) return {};
  const headers = { "idempotency-key": key, prefer: "respond-async" };
  if (limit === undefined || SAFE_AT_ANY_SERVER.test(url)) return headers;
  const age = Math.ceil((Math.max(Date.now() - sentAt, 0) + limit) / 1000);
  return { ...headers, "idempotency-age": String(age) };
}

/** A proxy's word that it could not reach the server. @param {Response} response */
const isProxysFailure = ({ status, headers }) =>
  status > 501 && !headers.get("content-type")?.includes("json");

/**
 * @param {string} url
 * @param {Call} call
 * @param {boolean} [insistent] whether to go on through any outage, for what any server can tell has been done
 * @returns {Promise<Response>}
 */
export async function fetchUntilAnswered(url, call, insistent = false) {
  const { body = "" } = call;
  const size = body instanceof Blob ? body.size : body.length;
  const upload = size / SLOWEST_BYTES_A_MILLISECOND;
  const name = JSON.stringify([url, call, size]);
  let isRepeat = unanswered.has(name);
  let identity = unanswered.get(name) ?? newIdentity();
  unanswered.delete(name);

  const trouble = new Trouble();
  let [failures, doubts, heardAt] = [0, 0, performance.now()];
  const goesOn = () => insistent || performance.now() - heardAt < GIVE_UP_AFTER;
  for (; goesOn(); isRepeat = true) {
    const [stop, since] = [new AbortController(), performance.now()];
    const limit = timeLimit(failures, TO_ANSWER) + upload;
    const headers = {
      ...call.headers,
      ...repeatHeaders(url, call, identity, isRepeat ? limit : undefined),
    };
    trouble.showIn(SLOWEST_QUIET_ANSWER + upload);
    const response = await fetchInTime(url, { ...call, headers }, limit, stop)
      .then(async (head) => {
        noteAnswer(since + upload);
        if (!failures) trouble.end();
        return new Response(head.body && (await head.arrayBuffer()), head);
      })
      .catch(() => undefined);

    if (stop.signal.aborted && !response) {
      failures++;
      trouble.showIn(0);
      while (!(await (probing ??= probe())) && goesOn());
    } else if (!response || isProxysFailure(response)) {
      trouble.showIn(GRACE);
      await pause(failures++);
    } else if (response.status === UNAVAILABLE && insistent) {
      // The old key would only fetch the same refusal.
      identity = newIdentity();
      trouble.showIn(GRACE);
      await pause(failures++);
    } else {
      trouble.end();
      if (response.status === WORKING)
        [failures, doubts, heardAt] = [0, 0, performance.now()];
      else if (response.status !== IN_DOUBT || ++doubts === MAX_DOUBTS)
        return response;
    }
  }
  trouble.end();
  if (call.method !== "GET") unanswered.set(name, identity);
  throw new Error(t("general-unreachable"));
}
