// Fetches a language's files for a page, and keeps them for use with no network.
import { ROOT, VERSION, address } from "../lib/address.js";
import { TO_ANSWER, fetchInTime } from "../lib/time-limit.js";
import {
  CORE,
  OTHER_PAGES,
  cacheName,
  frameFile,
  isForPlay,
  wordsFile,
} from "./files.js";

/** @typedef {{ title: string, description: string, body: string }} Frame The text of a page's HTML. */

/** @param {string} url @param {string} json */
async function keep(url, json) {
  const cache = await caches.open(cacheName(ROOT, VERSION));
  if (!(await cache.match(url, { ignoreVary: true })))
    await cache.put(url, new Response(json));
}

/** It is given as text too, which is the cheapest to pass to a worker. @param {string} path */
export async function fetchJson(path) {
  const url = address(path);
  const response = await fetchInTime(url, {}, TO_ANSWER);
  if (!response.ok) throw new Error(`${url} is missing`);
  const json = await response.text();
  // What is damaged fails here, and so is not kept.
  const value = JSON.parse(json);
  // There is no cache on plain HTTP, or where storage is blocked.
  keep(url, json).catch(() => {});
  return { json, value };
}

/** All that this page needs to open in a language. @param {string} tag */
export async function fetchLanguage(tag) {
  const { path = "", text } = document.documentElement.dataset;
  const [words, more, frame] = await Promise.all([
    fetchJson(wordsFile(tag, CORE)),
    isForPlay(path) ? undefined : fetchJson(wordsFile(tag, OTHER_PAGES)),
    tag === text ? undefined : fetchJson(frameFile(tag, path)),
  ]);
  return {
    tag,
    words,
    more,
    frame: /** @type {Frame | undefined} */ (frame?.value),
  };
}
