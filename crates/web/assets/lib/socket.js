// A page's one socket, and the topics that it follows. It comes back by itself after a drop, a sleeping phone or a
// restarted server.
/** @import { Calls, ClubFollow, ClubPush, Follow, Hello, Push } from "/protocol" */
/** @import { Socket } from "./network.js" */
import { hasServer } from "./address.js";
import { ApiError } from "./api.js";
import { language } from "./messages.js";
import { playersKey } from "./player.js";
import { GRACE, Trouble } from "./reconnecting.js";
import { retryPause } from "./time-limit.js";
import { openSocket } from "./transport.js";

/**
 * @typedef {object} Follower
 * @property {() => (Follow & Hello) | ClubFollow} topic is asked again for each new socket
 * @property {(push: Push | ClubPush) => unknown} push
 * @property {(error: ApiError) => void} refused for good, so that the topic is followed no longer
 * @property {() => void} [dropped] the socket has gone, and another is on its way
 * @property {boolean} [isGame] whether silence must be noticed within seconds
 */

const SLOWEST_QUIET_ANSWER = 1500;
const LONGEST_NAP = 8000;
const NO_PLAYER = 401;
/** @type {Calls} */
const NO_CALLS = { table: null, byes: [], to_start: [] };

/** @type {Map<number, Follower>} */
const followers = new Map();
/** @type {Set<(calls: Calls) => void>} */
const callListeners = new Set();
const trouble = new Trouble();
/** @type {Socket | undefined} */
let socket;
/** The key that the socket was opened with, and the last that the server refused. @type {(string | undefined)[]} */
let [key, refusedKey] = [undefined, undefined];
/** @type {Calls | undefined} */
let latestCalls;
let [isOpen, lastId, failures, timer, hiddenAt] = [false, 0, 0, 0, 0];

const usableKey = () =>
  hasServer && playersKey() !== refusedKey ? playersKey() : undefined;
const isWanted = () =>
  followers.size > 0 || (callListeners.size > 0 && Boolean(usableKey()));

/** @param {number} id */
function tellOf(id) {
  const topic = followers.get(id)?.topic();
  if (!isOpen) return;
  const type = topic ? "follow" : "unfollow";
  socket?.send(JSON.stringify({ type, id, ...topic }));
  socket?.watchClosely([...followers.values()].some(({ isGame }) => isGame));
}

/** A page that only waits for calls need not trouble its reader about them. @param {number} delay */
const warnIn = (delay) => followers.size && trouble.showIn(delay);

function close() {
  clearTimeout(timer);
  socket?.close();
  [socket, isOpen, timer] = [undefined, false, 0];
}

function retry() {
  close();
  warnIn(GRACE);
  for (const follower of followers.values()) follower.dropped?.();
  timer = window.setTimeout(open, retryPause(failures++));
}

function open() {
  close();
  if (key && key !== usableKey()) takeCalls(NO_CALLS);
  if (!isWanted()) return trouble.end();
  key = usableKey();
  socket = openSocket({
    opened() {
      isOpen = true;
      socket?.send(JSON.stringify({ token: key, language: language.tag }));
      for (const id of followers.keys()) tellOf(id);
    },
    message: (text) => receive(JSON.parse(text)),
    asked: () => warnIn(SLOWEST_QUIET_ANSWER),
    closed: retry,
  });
}

/** @param {number | undefined} id @param {ApiError} error */
function takeRefusal(id, error) {
  const follower = id === undefined ? undefined : followers.get(id);
  if (id === undefined && error.status === NO_PLAYER) {
    refusedKey = key;
    open();
  } else if (id === undefined || error.status === 429 || error.status === 503)
    retry();
  else if (follower) {
    followers.delete(id);
    trouble.end();
    follower.refused(error);
  }
}

/** @param {Calls} calls */
function takeCalls(calls) {
  latestCalls = calls;
  for (const listener of callListeners) listener(calls);
}

/** @param {(Push | ClubPush) & { id?: number }} push */
function receive(push) {
  if (push.type === "refusal")
    return takeRefusal(
      push.id,
      new ApiError(push.status, push.error, push.message?.id),
    );
  // The answer to a first message shows only that the server is there. Its topics may yet fail.
  if (push.id !== undefined || !followers.size) failures = 0;
  if (!failures) trouble.end();
  if (push.id !== undefined) followers.get(push.id)?.push(push);
  else if (push.type === "calls") takeCalls(push.calls);
}

/** Opens the socket if it is wanted, and opens it again if this browser has become another player. */
export function checkSocket() {
  if (socket ? key !== usableKey() : !timer) open();
}

/**
 * @param {Follower} follower
 * @returns {{ renew: () => void, stop: () => void }} `renew` asks for the topic again, as it now is
 */
export function follow(follower) {
  const id = ++lastId;
  followers.set(id, follower);
  checkSocket();
  tellOf(id);
  return {
    renew: () => tellOf(id),
    stop() {
      if (followers.delete(id)) tellOf(id);
      if (followers.size) return;
      trouble.end();
      // The next topic may be at a host that is well.
      if (timer) close();
      checkSocket();
    },
  };
}

/** Tells `listener` of the player's calls, now and whenever they change. @param {(calls: Calls) => void} listener */
export function onCalls(listener) {
  callListeners.add(listener);
  if (latestCalls) listener(latestCalls);
  checkSocket();
}

// A socket that has slept may look open and be dead, and timers do not run in sleep to notice it.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (failures > 0 || Date.now() - hiddenAt > LONGEST_NAP) open();
  else checkSocket();
});
addEventListener("online", open);
// A page with an open socket cannot be kept for Back.
addEventListener("pagehide", close);
addEventListener("pageshow", ({ persisted }) => persisted && open());
