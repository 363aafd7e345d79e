// Serves one version of the site, whole, with or without a network. The builder gives it `BUILD`.
/* global BUILD */
/** @import { ServiceMessage } from "./files.js" */
import {
  CORE,
  FROZEN,
  LIST,
  blankOf,
  cacheName,
  partFile,
  shortHash,
  wordsFile,
} from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (
  /** @type {unknown} */ (self)
);
/** @typedef {Record<string, string>} Hashes Each file's, by its path. A page has none, since some hosts add to pages. */
/** `files` are those that all share, and `lists` has the hash of each language's list of its own, by its tag. */
const { version, files, lists } =
  /** @type {{ version: string, files: Hashes, lists: Record<string, string> }} */ (
    // @ts-expect-error: it is defined when the site is built
    BUILD
  );
const [MAX_LOOKS, LOOK_AGAIN] = [10, 200];
const root = worker.registration.scope;
const CACHE = cacheName(root, version);
/** What every table needs, but for the WebAssembly, which the page is already fetching. */
const FIRST =
  /^table\/|\/assets\/(site\/(opening|play|worker)\.js|table\/.*|styles\/base\.css|pages\/table\.css|icons\/icon\.svg)$/;
/** The ids of pages that are on their way to a table. @type {Set<string>} */
const leaving = new Set();

/** @param {string} url @param {RequestCache} cache @param {string} hash empty for a page */
async function fetchChecked(url, cache, hash) {
  const response = await fetch(url, { cache });
  if (hash && hash !== (await shortHash(await response.clone().arrayBuffer())))
    throw new Error(`${url} is not of ${version}`);
  return response;
}

/** It fails unless the host has this version's file. @param {Cache} cache @param {string} path @param {string} hash */
async function keep(cache, path, hash) {
  const url = root + path;
  if (await cache.match(url, { ignoreVary: true })) return;
  const blank = blankOf(path);
  const from = blank ? root + version + blank : url;
  // What the page has just fetched will do, if its hash is right.
  const response = await fetchChecked(
    from,
    hash ? "force-cache" : "no-cache",
    hash,
  ).catch(() => fetchChecked(from, "reload", hash));
  if (hash) return cache.put(url, response);
  const text = await response.text();
  if (!response.ok || !text.includes(version))
    throw new Error(`${url} is not of ${version}`);
  // A new response, too, because one that was redirected cannot be given for a page.
  const headers = {
    "content-type": response.headers.get("content-type") ?? "",
  };
  const copy = text.replace(/<link rel="preload"[^>]*>/, "");
  await cache.put(url, new Response(copy, { headers }));
}

/** @param {(path: string) => boolean} isWanted @param {Hashes} [among] */
const filesWhere = (isWanted, among = files) =>
  Object.entries(among).filter(([path]) => isWanted(path));

/** @param {string} tag @returns {Promise<Hashes>} */
async function filesOfLanguage(tag) {
  const [cache, path] = [
    await caches.open(CACHE),
    version + wordsFile(tag, LIST),
  ];
  await keep(cache, path, lists[tag] ?? "");
  const list = await cache.match(root + path, { ignoreVary: true });
  const own = Object.entries(await list?.json());
  return Object.fromEntries(
    own.map(([name, hash]) => [`${version}/${name}`, hash]),
  );
}

/**
 * The files that a reader keeps: those that all share, and those of each language that a page of any version has used.
 * @param {string[]} tags languages besides
 * @returns {Promise<[path: string, hash: string][]>}
 */
async function readersFiles(...tags) {
  const prefix = cacheName(root, "");
  for (const name of await caches.keys())
    for (const tag of name.startsWith(prefix) ? Object.keys(lists) : []) {
      const url = root + name.slice(prefix.length) + wordsFile(tag, CORE);
      if (await caches.match(url, { cacheName: name, ignoreVary: true }))
        tags.push(tag);
    }
  const own = await Promise.all([...new Set(tags)].map(filesOfLanguage));
  return filesWhere(
    (path) => !path.endsWith(partFile(FROZEN)),
    Object.assign({}, files, ...own),
  );
}

/** @param {[path: string, hash: string][]} wanted */
async function keepAll(wanted) {
  const cache = await caches.open(CACHE);
  await Promise.all(wanted.map(([path, hash]) => keep(cache, path, hash)));
  if (!(await caches.has(CACHE))) throw new Error("it was tidied away");
}

/** Two files at a time, so that what a page asks for meanwhile does not queue. @param {Client} sender @param {string} tag its language */
async function complete(sender, tag) {
  leaving.delete(sender.id);
  const cache = await caches.open(CACHE);
  const readers = await readersFiles(tag);
  const inTurn = async (/** @type {boolean} */ areParts) => {
    const wanted = readers.filter(
      ([path]) => path.endsWith(".bin") === areParts,
    );
    for (const [path, hash] of wanted)
      if (!leaving.has(sender.id)) await keep(cache, path, hash);
  };
  await Promise.all([inTurn(true), inTurn(false)]);
  if (!leaving.has(sender.id) && (await caches.has(CACHE)))
    sender.postMessage("whole");
}

/** @param {ServiceMessage} message @param {Client} sender */
function receive(message, sender) {
  if (message === "tidy") return tidy(sender.id);
  if ("completeIn" in message) return complete(sender, message.completeIn);
  if (message.isLeaving) leaving.add(sender.id);
  // Its place and its effects come with the rest.
  const table = `${version}/games/${message.game}/table.`;
  return keepAll(filesWhere((path) => path.startsWith(table)));
}

/** A folder's address leads to its page, as it does on most hosts. @param {Request} request */
async function page(request) {
  const { origin, pathname, search } = new URL(request.url);
  const url = (origin + pathname).replace(/\/$/, "/index.html");
  if (Object.hasOwn(files, `${url.slice(root.length)}/index.html`))
    return Response.redirect(`${url}/index.html${search}`);
  // Only the pages whose addresses name no language are kept.
  const [, tag = "", rest] =
    url.slice(root.length).match(/^([^/]+)\/?(.*)/) ?? [];
  if (Object.hasOwn(lists, tag))
    return Response.redirect(`${root}${rest}?language=${tag}`);
  const kept = await caches.match(url, { cacheName: CACHE });
  if (kept) return kept;
  const missing = `${root}missing/index.html`;
  if (url === missing) return fetch(request);
  // The folder may hold more than Cardfray.
  const response = await fetch(request).catch(() => undefined);
  return response && response.status !== 404
    ? response
    : Response.redirect(missing);
}

/** Its address names its version, so any cache that has it is right. @param {Request} request */
const asset = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

/** @param {string} id a page's */
async function isAlone(id) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.every((page) => page.id === id || !page.url.startsWith(root));
}

/** A page that was loading as this version took over may be of the last, which therefore stays until a later visit. */
let hasJustTakenOver = false;

/**
 * The first page has been opened. If no other is, no game is on show: a new version may take over, and the one in
 * charge may delete the others.
 * @param {string} sender
 */
async function tidy(sender) {
  const names = await caches.keys();
  // The page that led here can take a moment to go.
  for (let looks = 1; !(await isAlone(sender)); looks++) {
    if (looks === MAX_LOOKS) return;
    await new Promise((done) => setTimeout(done, LOOK_AGAIN));
  }
  const { installing, waiting } = worker.registration;
  if (installing) return;
  if (waiting) return worker.skipWaiting();
  if (hasJustTakenOver) return;
  for (const name of names)
    if (name !== CACHE && name.startsWith(cacheName(root, "")))
      await caches.delete(name);
}

// A new version must be whole before it replaces another. The first starts with a table, and is sent for the rest.
worker.addEventListener("install", (event) =>
  event.waitUntil(
    worker.registration.active
      ? readersFiles().then(keepAll)
      : keepAll(filesWhere((path) => FIRST.test(path))),
  ),
);
worker.addEventListener("activate", (event) => {
  hasJustTakenOver = true;
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("message", (event) =>
  event.waitUntil(receive(event.data, /** @type {Client} */ (event.source))),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // On the edge, friends' tables are under `api/`.
  const isFile =
    request.url.startsWith(root) && !request.url.startsWith(`${root}api/`);
  if (request.method === "GET" && isFile)
    event.respondWith((request.mode === "navigate" ? page : asset)(request));
});
