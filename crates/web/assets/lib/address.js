// Code spells every address as the server has it, from `/`. The static site, which may be in any folder, moves it here.
import { navigate } from "./history-entry.js";
import { sitePath } from "./site-path.js";

const { root, version = "", friends } = document.documentElement.dataset;

export const hasServer = root === undefined;
/** Whether people can play by link: on a server, and on the edge. */
export const canInvite = hasServer || friends !== undefined;
export const VERSION = version;
export const ROOT = new URL(root ?? "/", location.href).href;

/** Anything but a path from `/` is left as it is. @param {string} path */
export function address(path) {
  return hasServer || !/^\/(?!\/)/.test(path)
    ? path
    : ROOT + sitePath(path, version);
}

/** A whole address, to be passed on. @param {string} path */
export const fullAddress = (path) => new URL(address(path), ROOT).href;

/** @type {(path: string) => boolean} */
let shortcut = () => false;

/** Lets this page show another in its own place. @param {typeof shortcut} take says whether it has */
export const setShortcut = (take) => void (shortcut = take);

/** @param {string} path */
export function goTo(path) {
  if (!shortcut(path)) navigate(address(path), "push");
}

/** Leaves this page out of the history. @param {string} path */
export const redirectTo = (path) => navigate(address(path), "replace");

/** What the page is about: a table's id, or a game's. */
export function pageSubject() {
  if (hasServer) return location.pathname.split("/")[2] ?? "";
  const { game } = document.body.dataset;
  return game ?? new URLSearchParams(location.search).get("id") ?? "";
}
