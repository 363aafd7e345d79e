// Gets the parts of the WebAssembly. They are most of the site, so they come as xz, a quarter smaller than a host's gzip.
import { XzReadableStream } from "xz-decompress";
import { ROOT, VERSION, address } from "../lib/address.js";
import { language } from "../lib/messages.js";
import { TO_ANSWER, fetchInTime } from "../lib/time-limit.js";
import {
  CORE,
  cacheName,
  partFile,
  unpackedAt,
  wordsFile,
  wordsOfPart,
} from "./files.js";
import { fetchJson } from "./language-files.js";
import { opening } from "./opened.js";

/** @typedef {{ name: string, module: WebAssembly.Module, words?: string }} Part All that comes with a part, its words as JSON. `install.js` takes it in. */

const ignore = () => undefined;
/** There is none on plain HTTP, or where storage is blocked. */
const openCache = async () => caches.open(cacheName(ROOT, VERSION));

/** @type {Map<string, Promise<Part>>} */
const parts = new Map();
/** Those that are on their way from the host. @type {Set<string>} */
export const downloading = new Set();

/**
 * After a failure, the next call tries again.
 * @param {string} name
 * @param {() => void} onDownload called if the browser does not have it yet
 */
export function loadPart(name, onDownload) {
  const part = parts.get(name) ?? fetchPart(name, onDownload);
  parts.set(name, part);
  part.catch(() => parts.delete(name));
  return part;
}

/** @param {string} name @param {() => void} onDownload @returns {Promise<Part>} */
async function fetchPart(name, onDownload) {
  const compiled = loadModule(address(partFile(name)), () => {
    downloading.add(name);
    onDownload();
  });
  const [module, words] = await Promise.all([
    compiled.finally(() => downloading.delete(name)),
    loadWords(name),
  ]);
  return { name, module, words };
}

/** @param {string} part */
async function loadWords(part) {
  if (part === CORE) return (await opening.language).words.json;
  const name = wordsOfPart(part);
  return name && (await fetchJson(wordsFile(language.tag, name))).json;
}

/** @param {string} url @param {() => void} onDownload */
async function loadModule(url, onDownload) {
  const unpackedUrl = unpackedAt(url);
  const cache = await openCache().catch(ignore);
  const cached = await cache
    ?.match(unpackedUrl)
    .then((found) => found && WebAssembly.compileStreaming(found))
    .catch(ignore);
  if (cached) return cached;

  const kept = await cache?.match(url, { ignoreVary: true }).catch(ignore);
  if (!kept) onDownload();
  const packed = kept ?? (await fetchInTime(url, {}, TO_ANSWER));
  const { body } = packed.clone();
  if (!packed.ok || !body) throw new Error(`${url} is missing`);
  const unpacked = new Response(new XzReadableStream(body), {
    headers: { "content-type": "application/wasm" },
  });
  // The next page needs it. A damaged download breaks the stream, and so is not stored.
  const stored = cache?.put(unpackedUrl, unpacked.clone()).catch(ignore);
  const module = await WebAssembly.compileStreaming(unpacked);
  // Or the service worker would fetch it again.
  await Promise.all([stored, kept ?? cache?.put(url, packed).catch(ignore)]);
  return module;
}
